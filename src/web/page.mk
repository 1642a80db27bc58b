# Builds the page. `make web` runs this in _build/web, with GNU make, and gives it:
#   ROOT         the source tree
#   SOURCES      the library and the program
#   VERSION      the release
#   YAML_SOURCE  libyaml's source tree
WEB = $(ROOT)/src/web

# Debian's emcc finds its own JavaScript only so, and esbuild finds generated/ here.
export NODE_PATH := $(CURDIR):/usr/share/nodejs

OWN = $(filter-out src/cli/main.c,$(filter %.c,$(SOURCES))) src/web/main.c
YAML = api reader scanner parser
OBJECTS = $(OWN:.c=.o) elephant_yaml.o $(YAML:%=yaml/%.o)

CFLAGS = -std=c11 -O2 -D_DEFAULT_SOURCE -MMD -MP -I. -I$(ROOT)/src -isystem $(YAML_SOURCE)/include
LDFLAGS = -O2 -sMODULARIZE -sENVIRONMENT=worker -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0 \
	-sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sTOTAL_STACK=2MB \
	-sEXPORTED_RUNTIME_METHODS=callMain,FS,stackSave,stackRestore
BUNDLE = esbuild --bundle --format=iife --target=es2022 --charset=utf8 --log-level=warning

leaper.html: $(WEB)/page.html $(WEB)/page.css page.js notices.txt $(ROOT)/scripts/inline.mjs
	node $(ROOT)/scripts/inline.mjs $(WEB)/page.html $(WEB)/page.css page.js notices.txt >$@.new
	mv $@.new $@

page.js: $(wildcard $(WEB)/*.mjs) generated/worker.txt
	$(BUNDLE) $(WEB)/main.mjs --outfile=$@

generated/worker.txt: $(wildcard $(WEB)/*.mjs) generated/leaper.js
	$(BUNDLE) $(WEB)/worker.mjs --loader:.wasm=binary --minify --outfile=$@

generated/leaper.js: $(OBJECTS) $(ROOT)/rules $(wildcard $(ROOT)/rules/* $(ROOT)/rules/games/*)
	mkdir -p $(@D)
	emcc $(LDFLAGS) $(OBJECTS) --embed-file $(ROOT)/rules@/rules -o $@

src/%.o: $(ROOT)/src/%.c | config.h installation.h
	mkdir -p $(@D)
	emcc $(CFLAGS) $(WARNINGS) -c $< -o $@

elephant_yaml.o: ../../elephant_yaml.c
	emcc $(CFLAGS) -c $< -o $@

# Its own configure would only add a version, which nothing here asks for.
yaml/%.o: $(YAML_SOURCE)/src/%.c
	mkdir -p $(@D)
	emcc $(CFLAGS) -DYAML_VERSION_STRING='""' -DYAML_VERSION_MAJOR=0 -DYAML_VERSION_MINOR=0 \
	  -DYAML_VERSION_PATCH=0 -c $< -o $@

# No GMP and no libpng.
config.h: $(ROOT)/configure.ac
	printf '#define _GNU_SOURCE\n#define PACKAGE_VERSION "%s"\n' '$(VERSION)' >$@

installation.h:
	printf '#define LP_%s "%s"\n' BINDIR /bin LIBDIR /lib RULESDIR /rules PLUGINDIR /plugins >$@

# The licences of what the page contains ask for their notices to go with it.
notices.txt:
	cat $(WEB)/notices.txt $(YAML_SOURCE)/License >$@

-include $(OBJECTS:.o=.d)
