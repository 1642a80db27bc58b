ACLOCAL_AMFLAGS = -I m4
AM_MAKEFLAGS = --no-print-directory

rulesdir = $(pkgdatadir)/rules
plugindir = $(pkglibdir)
completiondir = $(datadir)/bash-completion/completions

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wcast-qual -Wformat -Wformat-security \
	-Wstrict-prototypes -Wmissing-prototypes -Wundef -Wvla -Wwrite-strings
AM_CPPFLAGS = -I$(srcdir)/src -D_XOPEN_SOURCE=700
# GCC 12 would pass a pair such as a square through memory to add it as a vector, and stall on it.
AM_CFLAGS = -std=c11 -fvisibility=hidden -fno-tree-slp-vectorize $(WARNINGS) $(WERROR)

CLEANFILES = installation.h elephant_yaml.c
EXTRA_DIST = bootstrap

# ---- The library ----

# The program and the tests link this copy, so that they are real binaries that need no path.
noinst_LTLIBRARIES = libcore.la
libcore_la_CPPFLAGS = $(AM_CPPFLAGS) $(YAML_CFLAGS) $(GMP_CFLAGS)
libcore_la_LIBADD = $(YAML_LIBS) $(GMP_LIBS)
nodist_libcore_la_SOURCES = elephant_yaml.c
libcore_la_SOURCES = \
	src/base/arith.h \
	src/base/error.c src/base/error.h \
	src/base/heap.c src/base/heap.h \
	src/base/input.c src/base/input.h \
	src/base/limits.h \
	src/base/marks.c src/base/marks.h \
	src/base/memory.c src/base/memory.h \
	src/base/priority.c src/base/priority.h \
	src/base/table.c src/base/table.h \
	src/base/text.c src/base/text.h \
	src/base/unicode.c src/base/unicode.h \
	src/base/version.c \
	src/board/board.c src/board/board.h \
	src/board/cells.c src/board/cells.h \
	src/board/fen.c \
	src/board/formats.h \
	src/board/grid.c \
	src/board/load.c \
	src/board/moving_ai.c \
	src/board/queries.c \
	src/board/rows.c src/board/rows.h \
	src/board/square.c src/board/square.h \
	src/rule/betza.c src/rule/betza.h \
	src/rule/builder.c src/rule/builder.h \
	src/rule/bundled.c src/rule/bundled.h \
	src/rule/document.c src/rule/document.h \
	src/rule/elephant.h \
	src/rule/lattice.c src/rule/lattice.h \
	src/rule/leaps.c src/rule/leaps.h \
	src/rule/listing.c \
	src/rule/loader.c src/rule/loader.h \
	src/rule/piece.c src/rule/piece.h \
	src/rule/plugin.c src/rule/plugin.h \
	src/rule/setup.c src/rule/setup.h \
	src/rule/values.c src/rule/values.h \
	src/rule/yaml_in.c \
	src/rule/yaml_out.c \
	src/rule/zones.c src/rule/zones.h \
	src/search/all_routes.c \
	src/search/analysis/analysis.c \
	src/search/analysis/components.c \
	src/search/analysis/graph.c src/search/analysis/graph.h \
	src/search/analysis/pairs.c src/search/analysis/pairs.h \
	src/search/bounds.c src/search/bounds.h \
	src/search/count.c \
	src/search/distance.c \
	src/search/driver.c src/search/driver.h \
	src/search/engine.h \
	src/search/hull.c src/search/hull.h \
	src/search/infinite/far.c src/search/infinite/far.h \
	src/search/infinite/sums.c src/search/infinite/sums.h \
	src/search/map.c src/search/map.h \
	src/search/meter.h \
	src/search/moves.c src/search/moves.h \
	src/search/pose.c src/search/pose.h \
	src/search/probe.c src/search/probe.h \
	src/search/queue.c \
	src/search/reason.c \
	src/search/route.c src/search/route.h \
	src/search/search.c src/search/search.h \
	src/search/tally.c src/search/tally.h \
	src/search/tiles/frontier.c src/search/tiles/frontier.h \
	src/search/tiles/kernel_avx2.c \
	src/search/tiles/kernel_body.h \
	src/search/tiles/kernel_portable.c \
	src/search/tiles/plan.c src/search/tiles/plan.h \
	src/search/tiles/tiles.c \
	src/search/tiles/walk.c \
	src/search/tiles/wave.h \
	src/search/view.c src/search/view.h

lib_LTLIBRARIES = libleaper.la
libleaper_la_SOURCES =
libleaper_la_LIBADD = libcore.la
# When functions are added, raise the first number and the last; the soname then stays.
libleaper_la_LDFLAGS = -version-info 1:0:0 -no-undefined
include_HEADERS = src/leaper.h src/leaper_plugin.h
nodist_pkgconfig_DATA = leaper.pc

elephant_yaml.c: $(srcdir)/rules/elephant.yaml
	$(AM_V_GEN){ echo '#include "rule/elephant.h"' && echo 'const char lp_elephant_yaml[] =' && \
	  od -An -v -to1 $(srcdir)/rules/elephant.yaml | sed -e 's/ *$$//' -e 's/  */\\/g' -e 's/.*/"&"/' && \
	  echo ';'; } >$@.new && mv $@.new $@

# Named through a variable, or automake would take this line for the object's whole rule.
BUNDLED_OBJECT = src/rule/libcore_la-bundled.lo
$(BUNDLED_OBJECT): installation.h
installation.h: Makefile
	$(AM_V_GEN)printf '#define LP_%s "%s"\n' BINDIR '$(bindir)' LIBDIR '$(libdir)' \
	  RULESDIR '$(rulesdir)' PLUGINDIR '$(plugindir)' >$@

# ---- The program ----

bin_PROGRAMS = leaper
leaper_CPPFLAGS = $(AM_CPPFLAGS) $(PNG_CFLAGS)
leaper_LDADD = libcore.la $(PNG_LIBS)
leaper_SOURCES = \
	src/cli/analyze.c \
	src/cli/answer.c src/cli/answer.h \
	src/cli/arguments.c src/cli/arguments.h \
	src/cli/commands.h \
	src/cli/context.c src/cli/context.h \
	src/cli/cores.c src/cli/cores.h \
	src/cli/draw/boards.c \
	src/cli/draw/diagram.c \
	src/cli/draw/palette.c src/cli/draw/palette.h \
	src/cli/draw/pictures.h \
	src/cli/draw/png.c \
	src/cli/draw/scene.c src/cli/draw/scene.h \
	src/cli/draw/svg.c \
	src/cli/draw/svg_shapes.c src/cli/draw/svg_shapes.h \
	src/cli/draw/terminal.c \
	src/cli/help.c \
	src/cli/list.c \
	src/cli/main.c \
	src/cli/map.c \
	src/cli/options.c src/cli/options.h \
	src/cli/output.c src/cli/output.h \
	src/cli/progress.c src/cli/progress.h \
	src/cli/record.c src/cli/record.h \
	src/cli/report.c src/cli/report.h \
	src/cli/show.c \
	src/cli/sink.c src/cli/sink.h \
	src/cli/solve.c \
	src/cli/table.c src/cli/table.h \
	src/cli/why.c src/cli/why.h \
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
	$(MKDIR_P) '$(DESTDIR)$(rulesdir)'
	$(INSTALL_DATA) $(srcdir)/rules/*.y*ml '$(DESTDIR)$(rulesdir)'

uninstall-local:
	for rule in $(srcdir)/rules/*.y*ml; do rm -f '$(DESTDIR)$(rulesdir)'/"$${rule##*/}"; done

clean-local:
	rm -rf .bundled

# ---- The manual ----

MANUAL = README.md docs/architecture.md docs/catalogue.md docs/cli.md docs/infinite.md \
	docs/library.md docs/performance.md docs/pieces.md docs/plugins.md
EXTRA_DIST += $(MANUAL) docs/images scripts

dist_completion_DATA = src/cli/completion/leaper
examplesdir = $(docdir)/examples
dist_examples_DATA = docs/examples/plugin.c docs/examples/route.c

# The man pages are two pages of the manual in another form, so they cannot drift from it.
nodist_man_MANS = leaper.1 leaper-rules.5
CLEANFILES += $(nodist_man_MANS)
TO_MAN = $(AWK) -f $(srcdir)/scripts/man.awk -v page=$@ -v version=$(VERSION)

leaper.1: docs/cli.md scripts/man.awk
	$(AM_V_GEN)$(TO_MAN) -v purpose='shortest routes and reach of board-game pieces' \
	  -v see='leaper-rules(5)' $(srcdir)/docs/cli.md >$@.new && mv $@.new $@

leaper-rules.5: docs/pieces.md scripts/man.awk
	$(AM_V_GEN)$(TO_MAN) -v purpose='how a piece is described to leaper' \
	  -v see='leaper(1)' $(srcdir)/docs/pieces.md >$@.new && mv $@.new $@

include tests/tests.am
