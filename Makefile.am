ACLOCAL_AMFLAGS = -I m4
AM_MAKEFLAGS = --no-print-directory

rulesdir = $(pkgdatadir)/rules
plugindir = $(pkglibdir)
completiondir = $(datadir)/bash-completion/completions

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wcast-qual -Wformat -Wformat-security \
	-Wstrict-prototypes -Wmissing-prototypes -Wundef -Wvla -Wwrite-strings
AM_CPPFLAGS = -I$(srcdir)/src -D_DEFAULT_SOURCE
# GCC 12 would pass a pair such as a square through memory to add it as a vector, and stall on it.
AM_CFLAGS = -std=c11 -fvisibility=hidden -fno-tree-slp-vectorize $(WARNINGS) $(WERROR)

CLEANFILES = installation.h elephant_yaml.c
EXTRA_DIST = NEWS bootstrap

# ---- The library ----

# The program and the tests link this copy, so that they are real binaries that need no path.
noinst_LTLIBRARIES = libcore.la
libcore_la_CPPFLAGS = $(AM_CPPFLAGS) $(YAML_CFLAGS) $(GMP_CFLAGS) $(PNG_CFLAGS)
libcore_la_LIBADD = $(YAML_LIBS) $(GMP_LIBS) $(PNG_LIBS)
nodist_libcore_la_SOURCES = elephant_yaml.c
libcore_la_SOURCES = \
	src/base/arith.h \
	src/base/bigcount.c src/base/bigcount.h \
	src/base/bitset.c src/base/bitset.h \
	src/base/decimal.h \
	src/base/descriptor.h \
	src/base/error.c src/base/error.h \
	src/base/fixed_point.c src/base/fixed_point.h \
	src/base/hash_map.c src/base/hash_map.h \
	src/base/input.c src/base/input.h \
	src/base/label_range.c src/base/label_range.h \
	src/base/limits.h \
	src/base/malloc.c src/base/malloc.h \
	src/base/memory.c src/base/memory.h \
	src/base/memory_limit.c src/base/memory_limit.h \
	src/base/min_heap.c src/base/min_heap.h \
	src/base/progress.h \
	src/base/radix_heap.c src/base/radix_heap.h \
	src/base/random.h \
	src/base/spelling.c src/base/spelling.h \
	src/base/text.c src/base/text.h \
	src/base/unicode.c src/base/unicode.h \
	src/base/union_find.h \
	src/base/version.c \
	src/base/warnings.c src/base/warnings.h \
	src/board/arrays.c \
	src/board/attribute.c src/board/attribute.h \
	src/board/board.c src/board/board.h \
	src/board/board_terrain.c \
	src/board/edit.c \
	src/board/formats/cells.c src/board/formats/cells.h \
	src/board/formats/csv.c src/board/formats/csv.h \
	src/board/formats/fen.c \
	src/board/formats/first_line.c src/board/formats/first_line.h \
	src/board/formats/formats.h \
	src/board/formats/grid.c \
	src/board/formats/indents.c src/board/formats/indents.h \
	src/board/formats/key.c src/board/formats/key.h \
	src/board/formats/legend.c src/board/formats/legend.h \
	src/board/formats/lists.c \
	src/board/formats/load.c \
	src/board/formats/moving_ai.c \
	src/board/formats/queries.c src/board/formats/queries.h \
	src/board/formats/query_lines.c \
	src/board/formats/reread.c src/board/formats/reread.h \
	src/board/formats/review.c src/board/formats/review.h \
	src/board/formats/rows.c src/board/formats/rows.h \
	src/board/formats/table.c src/board/formats/table.h \
	src/board/formats/trailing.c src/board/formats/trailing.h \
	src/board/hex.c src/board/hex.h \
	src/board/labels.c src/board/labels.h \
	src/board/set.c src/board/set.h \
	src/board/set_api.c \
	src/board/set_names.c \
	src/board/size.c \
	src/board/square.c src/board/square.h \
	src/engine/best_first.c \
	src/engine/choice.h \
	src/engine/dial.c \
	src/engine/distances.c src/engine/distances.h \
	src/engine/driver.c src/engine/driver.h \
	src/engine/engine.h \
	src/engine/heuristic.c src/engine/heuristic.h \
	src/engine/landmarks.c src/engine/landmarks.h \
	src/engine/log_all.c \
	src/engine/observer.h \
	src/engine/queue.c \
	src/engine/subgoal/bitmap.c src/engine/subgoal/bitmap.h \
	src/engine/subgoal/corner_graph.c src/engine/subgoal/corner_graph.h \
	src/engine/subgoal/corner_search.c src/engine/subgoal/corner_search.h \
	src/engine/subgoal/metric.c src/engine/subgoal/metric.h \
	src/engine/subgoal/subgoal.c src/engine/subgoal/subgoal.h \
	src/engine/tile_list.h \
	src/engine/tiles/dense.c \
	src/engine/tiles/kernel.h \
	src/engine/tiles/kernel_avx2.c \
	src/engine/tiles/kernel_body.h \
	src/engine/tiles/kernel_portable.c \
	src/engine/tiles/plan.c src/engine/tiles/plan.h \
	src/engine/tiles/sparse.c \
	src/engine/tiles/state.c src/engine/tiles/state.h \
	src/engine/tiles/state_planes.c src/engine/tiles/state_planes.h \
	src/engine/tiles/tiles.c \
	src/graph/analysis/analysis.c \
	src/graph/analysis/attack_graph.c \
	src/graph/analysis/export.c \
	src/graph/analysis/mobility.c src/graph/analysis/mobility.h \
	src/graph/analysis/pairs.c src/graph/analysis/pairs.h \
	src/graph/board_graph.c \
	src/graph/components.c src/graph/components.h \
	src/graph/graph.c src/graph/graph.h \
	src/graph/tour/course.c src/graph/tour/course.h \
	src/graph/tour/cycles.c src/graph/tour/cycles.h \
	src/graph/tour/factor.c src/graph/tour/factor.h \
	src/graph/tour/filter.c src/graph/tour/filter.h \
	src/graph/tour/hamilton.c src/graph/tour/hamilton.h \
	src/graph/tour/proofs.c \
	src/graph/tour/reduction.c src/graph/tour/reduction.h \
	src/graph/tour/tour.c \
	src/graph/walks/power.c src/graph/walks/power.h \
	src/graph/walks/walks.c \
	src/loader/game.c \
	src/loader/kept_files.c src/loader/kept_files.h \
	src/loader/listing.c \
	src/loader/loader.c src/loader/loader.h \
	src/loader/lookup.c \
	src/model/automaton.c src/model/automaton.h \
	src/model/compile.c src/model/compile.h \
	src/model/cost.h \
	src/model/field.c src/model/field.h \
	src/model/frame.h \
	src/model/host_moves.c src/model/host_moves.h \
	src/model/hubs.c src/model/hubs.h \
	src/model/landing.h \
	src/model/move_log.c src/model/move_log.h \
	src/model/moves.c src/model/moves.h \
	src/model/pages.c src/model/pages.h \
	src/model/plane.c src/model/plane.h \
	src/model/problem.h \
	src/model/program.c src/model/program.h \
	src/model/slopes.c src/model/slopes.h \
	src/model/terrain.c src/model/terrain.h \
	src/model/visited.c src/model/visited.h \
	src/model/zone_plane.c src/model/zone_plane.h \
	src/os/paths.c src/os/paths.h \
	src/os/shared_object.c src/os/shared_object.h \
	src/os/threads.c src/os/threads.h \
	src/piece/betza.c \
	src/piece/builder.c src/piece/builder.h \
	src/piece/elephant.h \
	src/piece/geometry.c src/piece/geometry.h \
	src/piece/hull.c src/piece/hull.h \
	src/piece/lattice.c src/piece/lattice.h \
	src/piece/leaps.c src/piece/leaps.h \
	src/piece/notation.c src/piece/notation.h \
	src/piece/offset.h \
	src/piece/params.h \
	src/piece/piece.c src/piece/piece.h \
	src/piece/states.c src/piece/states.h \
	src/piece/traits.c src/piece/traits.h \
	src/piece/transitions.c src/piece/transitions.h \
	src/piece/xbetza/directions.c src/piece/xbetza/directions.h \
	src/piece/xbetza/legs.c src/piece/xbetza/legs.h \
	src/piece/xbetza/paths.c src/piece/xbetza/paths.h \
	src/piece/xbetza/terms.c \
	src/piece/yaml/document.c src/piece/yaml/document.h \
	src/piece/yaml/moves.c src/piece/yaml/moves.h \
	src/piece/yaml/params.c src/piece/yaml/params.h \
	src/piece/yaml/read.c src/piece/yaml/read.h \
	src/piece/yaml/values.c src/piece/yaml/values.h \
	src/piece/yaml/write.c src/piece/yaml/write.h \
	src/piece/yaml/zones.c src/piece/yaml/zones.h \
	src/plugin/host_start.c src/plugin/host_start.h \
	src/plugin/instance.h \
	src/plugin/plugin.c src/plugin/plugin.h \
	src/question/all_routes.c \
	src/question/closest.c \
	src/question/count.c \
	src/question/distance.c \
	src/question/explain.c \
	src/question/map.c \
	src/question/moves_now.c src/question/moves_now.h \
	src/question/obstacle.c src/question/obstacle.h \
	src/question/origin.h \
	src/question/route.c src/question/route.h \
	src/question/search.c src/question/search.h \
	src/question/settings.c \
	src/question/trace.c src/question/trace.h \
	src/question/vertex_map.h \
	src/render/diagram.c \
	src/render/palette.c src/render/palette.h \
	src/render/pictures.h \
	src/render/placement.c src/render/placement.h \
	src/render/png.c \
	src/render/record.c src/render/record.h \
	src/render/renderers.c src/render/renderers.h \
	src/render/route_record.c src/render/route_record.h \
	src/render/route_scene.c \
	src/render/scene.c src/render/scene.h \
	src/render/sheet.c src/render/sheet.h \
	src/render/sink.c src/render/sink.h \
	src/render/solution.c src/render/solution.h \
	src/render/style.h \
	src/render/svg.c \
	src/render/svg_animation.c src/render/svg_animation.h \
	src/render/svg_game.c src/render/svg_game.h \
	src/render/svg_legend.c src/render/svg_legend.h \
	src/render/svg_shapes.c src/render/svg_shapes.h \
	src/render/svg_text.c src/render/svg_text.h \
	src/render/svg_tour.c src/render/svg_tour.h \
	src/render/table.c src/render/table.h \
	src/render/terminal.c \
	src/render/tree.c src/render/tree.h \
	src/render/zones.c src/render/zones.h \
	src/request/actors.c src/request/actors.h \
	src/request/answer.c \
	src/request/command.h \
	src/request/commands.c \
	src/request/commands/analyze.c \
	src/request/commands/arrange.c \
	src/request/commands/board.c \
	src/request/commands/list.c \
	src/request/commands/map.c \
	src/request/commands/moves.c \
	src/request/commands/piece_words.c src/request/commands/piece_words.h \
	src/request/commands/puzzle.c src/request/commands/puzzle.h \
	src/request/commands/reason_words.c src/request/commands/reason_words.h \
	src/request/commands/show.c src/request/commands/show.h \
	src/request/commands/solution.c src/request/commands/solution.h \
	src/request/commands/solve.c \
	src/request/commands/task.c src/request/commands/task.h \
	src/request/commands/tour.c \
	src/request/commands/walks.c \
	src/request/fit.c \
	src/request/hints.c src/request/hints.h \
	src/request/initial.c \
	src/request/into.c \
	src/request/job.c src/request/job.h \
	src/request/option_checks.c \
	src/request/option_table.c src/request/option_table.h \
	src/request/options.c src/request/options.h \
	src/request/position.c \
	src/request/raw_settings.c \
	src/request/request.c src/request/request.h \
	src/request/rule_cache.c src/request/rule_cache.h \
	src/request/squares.c \
	src/request/stream.c \
	src/space/arrange/arrangement.c src/space/arrange/arrangement.h \
	src/space/arrange/cast.c src/space/arrange/cast.h \
	src/space/arrange/frontier.c src/space/arrange/frontier.h \
	src/space/arrange/goal.c src/space/arrange/goal.h \
	src/space/arrange/lower_bound.c src/space/arrange/lower_bound.h \
	src/space/arrange/neighbours.c \
	src/space/arrange/parity.c src/space/arrange/parity.h \
	src/space/arrange/plays.c src/space/arrange/plays.h \
	src/space/arrange/position.c src/space/arrange/position.h \
	src/space/arrange/solver.c src/space/arrange/solver.h \
	src/space/arrange/trees.c \
	src/space/attacked.c \
	src/space/attacks.c src/space/attacks.h \
	src/space/colours.c src/space/colours.h \
	src/space/context.h \
	src/space/grid/edges.c src/space/grid/edges.h \
	src/space/grid/ends.c src/space/grid/ends.h \
	src/space/grid/grid.c src/space/grid/grid.h \
	src/space/grid/hub_edges.c src/space/grid/hub_edges.h \
	src/space/grid/next_squares.c src/space/grid/next_squares.h \
	src/space/grid/one_way.c src/space/grid/one_way.h \
	src/space/infinite/far.c src/space/infinite/far.h \
	src/space/infinite/sums.c src/space/infinite/sums.h \
	src/space/infinite/window.c src/space/infinite/window.h \
	src/space/initial.c src/space/initial.h \
	src/space/map/access.c \
	src/space/map/builder.c src/space/map/builder.h \
	src/space/map/closest.c \
	src/space/map/map.h \
	src/space/map/packed.c src/space/map/packed.h \
	src/space/map/route_all.c \
	src/space/map/router.c src/space/map/router.h \
	src/space/ops.h \
	src/space/positions/captures.c src/space/positions/captures.h \
	src/space/positions/estimate.c src/space/positions/estimate.h \
	src/space/positions/held_karp.c src/space/positions/held_karp.h \
	src/space/positions/key_table.c src/space/positions/key_table.h \
	src/space/positions/positions.c \
	src/space/positions/rules.h \
	src/space/positions/search.c src/space/positions/search.h \
	src/space/query.c src/space/query.h \
	src/space/selection.c src/space/selection.h \
	src/space/space.c src/space/space.h \
	src/space/spaces.c \
	src/space/support.c

lib_LTLIBRARIES = libleaper.la
libleaper_la_SOURCES =
libleaper_la_LIBADD = libcore.la
# When functions are added, raise the first number and the last; the soname then stays.
libleaper_la_LDFLAGS = -version-info 4:0:3 -no-undefined
include_HEADERS = src/leaper.h src/leaper_plugin.h
nodist_pkgconfig_DATA = leaper.pc

elephant_yaml.c: $(srcdir)/rules/elephant.yaml
	$(AM_V_GEN){ echo '#include "piece/elephant.h"' && echo 'const char lp_elephant_yaml[] =' && \
	  od -An -v -to1 $(srcdir)/rules/elephant.yaml | sed -e 's/ *$$//' -e 's/  */\\/g' -e 's/.*/"&"/' && \
	  echo ';'; } >$@.new && mv $@.new $@

# Named through a variable, or automake would take this line for the object's whole rule.
BUNDLED_OBJECT = src/os/libcore_la-paths.lo
$(BUNDLED_OBJECT): installation.h
installation.h: Makefile
	$(AM_V_GEN)printf '#define LP_%s "%s"\n' BINDIR '$(bindir)' LIBDIR '$(libdir)' \
	  RULESDIR '$(rulesdir)' PLUGINDIR '$(plugindir)' >$@

# ---- The program ----

bin_PROGRAMS = leaper
leaper_LDADD = libcore.la
leaper_SOURCES = \
	src/cli/arguments.c src/cli/arguments.h \
	src/cli/format.c src/cli/format.h \
	src/cli/help.c src/cli/help.h \
	src/cli/main.c \
	src/cli/output.c src/cli/output.h \
	src/cli/progress_line.c src/cli/progress_line.h \
	src/cli/report.c src/cli/report.h \
	src/cli/stream.c src/cli/stream.h \
	src/cli/terminal.c src/cli/terminal.h \
	src/cli/workers.c src/cli/workers.h

# ---- Plugins and rules ----

PLUGIN_FLAGS = -module -avoid-version -shared

if WITH_PLUGINS
plugin_LTLIBRARIES = plugins/digit-jump.la plugins/mn-leaper.la plugins/monkey.la plugins/rose.la
plugins_digit_jump_la_LDFLAGS = $(PLUGIN_FLAGS)
plugins_mn_leaper_la_LDFLAGS = $(PLUGIN_FLAGS)
plugins_monkey_la_LDFLAGS = $(PLUGIN_FLAGS)
plugins_rose_la_LDFLAGS = $(PLUGIN_FLAGS)
endif

# The program finds the bundled pieces through these links until it is installed.
all-local: .bundled/rules
.bundled/rules:
	$(AM_V_GEN)rm -rf .bundled && $(MKDIR_P) .bundled && $(LN_S) ../plugins/.libs .bundled/plugins && \
	  case '$(srcdir)' in /*) up= ;; *) up=../ ;; esac && $(LN_S) "$${up}$(srcdir)/rules" $@

# The rules are found by pattern, so that a new one needs listing nowhere.
EXTRA_DIST += rules

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(rulesdir)/games'
	$(INSTALL_DATA) $(srcdir)/rules/games/*.y*ml '$(DESTDIR)$(rulesdir)/games'
	$(INSTALL_DATA) $(srcdir)/rules/*.y*ml '$(DESTDIR)$(rulesdir)'

uninstall-local:
	for rule in $(srcdir)/rules/*.y*ml; do rm -f '$(DESTDIR)$(rulesdir)'/"$${rule##*/}"; done
	for game in $(srcdir)/rules/games/*.y*ml; do rm -f '$(DESTDIR)$(rulesdir)'/games/"$${game##*/}"; done

clean-local:
	rm -rf .bundled

# ---- The Python package, which pip builds ----

EXTRA_DIST += MANIFEST.in pyproject.toml setup.py src/python

# The packages build the binding themselves. This only shows that it compiles.
check_LTLIBRARIES = libbinding.la
libbinding_la_SOURCES = \
	src/binding/archive.c \
	src/binding/archive.h \
	src/binding/binding.h \
	src/binding/boards.c \
	src/binding/call.c \
	src/binding/edits.c \
	src/binding/numbers.c \
	src/binding/operations.h \
	src/binding/pieces.c \
	src/binding/questions.c \
	src/binding/requests.c \
	src/binding/snapshots.c

dist-hook:
	rm -rf '$(distdir)'/src/python/*.egg-info '$(distdir)'/src/python/leaper/__pycache__

# ---- The JavaScript package and the web page ----

EXTRA_DIST += src/js src/web
CLEANFILES += leaper.html leaper-$(VERSION).tgz

BUILD_WEB = MAKE='$(MAKE)' YAML_SOURCE='$(YAML_SOURCE)' $(SHELL) $(srcdir)/scripts/web.sh
WEB_SETTINGS = SOURCES='$(libcore_la_SOURCES)' VERSION=$(VERSION) WARNINGS='$(WARNINGS) $(WERROR)'

npm: elephant_yaml.c
	$(AM_V_GEN)$(BUILD_WEB) leaper-$(VERSION).tgz $(WEB_SETTINGS)

web: elephant_yaml.c
	$(AM_V_GEN)$(BUILD_WEB) leaper.html $(WEB_SETTINGS)

.PHONY: npm web

# ---- The manual ----

MANUAL = README.md docs/architecture.md docs/betza.md docs/boards.md docs/catalogue.md docs/cli.md \
	docs/cookbook.md docs/grid-games.md docs/infinite.md docs/javascript.md docs/library.md docs/performance.md docs/pieces.md \
	docs/plugins.md docs/positions.md docs/python.md docs/questions.md docs/requests.md docs/rules.md \
	docs/arrange.md docs/shapes.md docs/tours.md docs/web.md docs/xbetza.md
EXTRA_DIST += $(MANUAL) docs/images scripts

dist_completion_DATA = src/cli/completion/leaper
examplesdir = $(docdir)/examples
dist_examples_DATA = docs/examples/game.c docs/examples/plugin.c docs/examples/route.c

# The man pages are pages of the manual in another form, so they cannot drift from it.
nodist_man_MANS = leaper.1 leaper-rules.5
CLEANFILES += $(nodist_man_MANS)
TO_MAN = $(AWK) -f $(srcdir)/scripts/man.awk -v page=$@ -v version=$(VERSION)

leaper.1: docs/arrange.md docs/cli.md docs/questions.md docs/boards.md docs/shapes.md docs/positions.md docs/tours.md \
		scripts/man.awk
	$(AM_V_GEN)$(TO_MAN) -v purpose='shortest routes and reach of board-game pieces' \
	  -v see='leaper-rules(5)' $(srcdir)/docs/cli.md $(srcdir)/docs/questions.md \
	  $(srcdir)/docs/boards.md $(srcdir)/docs/shapes.md $(srcdir)/docs/positions.md \
	  $(srcdir)/docs/tours.md $(srcdir)/docs/arrange.md >$@.new && mv $@.new $@

leaper-rules.5: docs/pieces.md docs/rules.md docs/betza.md docs/xbetza.md scripts/man.awk
	$(AM_V_GEN)$(TO_MAN) -v purpose='how a piece is described to leaper' \
	  -v see='leaper(1)' $(srcdir)/docs/pieces.md $(srcdir)/docs/rules.md \
	  $(srcdir)/docs/betza.md $(srcdir)/docs/xbetza.md >$@.new && mv $@.new $@

include tests/tests.am
