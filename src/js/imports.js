// What host.c calls in JavaScript, as an Emscripten library.
/* global LibraryManager, Module, mergeInto */
mergeInto(LibraryManager.library, {
  js_moves: function (id, probe, rows, columns, row, column, state) {
    return Module['onMoves'](id, probe, rows, columns, row, column, state);
  },
});
