# Builds the JavaScript package. scripts/web.sh runs this in _build/web, with GNU make, and gives it:
#   ROOT         the source tree
#   SOURCES      the library
#   VERSION      the release
#   YAML_SOURCE  libyaml's source tree
.DELETE_ON_ERROR:

JS = $(ROOT)/src/js

# Debian's emcc finds its own JavaScript only so, and esbuild finds generated/ here.
export NODE_PATH := $(CURDIR):/usr/share/nodejs

OWN = $(filter %.c,$(SOURCES)) $(patsubst $(ROOT)/%,%,$(wildcard $(ROOT)/src/binding/*.c)) src/js/host.c
YAML = api reader scanner parser
OBJECTS = $(OWN:.c=.o) elephant_yaml.o $(YAML:%=yaml/%.o)

CFLAGS = -std=c11 -O2 -msimd128 -D_DEFAULT_SOURCE -MMD -MP -I. -I$(ROOT)/src -isystem $(YAML_SOURCE)/include
# Emscripten's defaults for the two lists of names change between its releases.
LDFLAGS = -O2 --no-entry -sMODULARIZE -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 \
	-sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sTOTAL_STACK=2MB --js-library $(JS)/imports.js \
	-sINCOMING_MODULE_JS_API=wasmBinary,preRun -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8 \
	-sEXPORTED_FUNCTIONS=_js_alloc,_js_run,_js_look,_js_label,_js_offer,_lb_free,_lp_free
BUNDLE = esbuild --bundle --target=es2022 --charset=utf8 --log-level=warning

leaper-$(VERSION).tgz: leaper.mjs notices.txt $(JS)/package.json $(ROOT)/docs/javascript.md
	rm -rf package && mkdir package
	cp leaper.mjs package/ && cp notices.txt package/NOTICE && cp $(ROOT)/docs/javascript.md package/README.md
	sed 's/"0.0.0"/"$(VERSION)"/' $(JS)/package.json >package/package.json
	$(ROOT)/tests/web/node_modules/.bin/tsc --project $(JS) --outDir package/types
	node $(ROOT)/scripts/finish-package.mjs package
	npm pack --silent ./package >/dev/null

leaper.mjs: $(wildcard $(JS)/*.mjs) generated/core.js
	$(BUNDLE) $(JS)/index.mjs --format=esm --loader:.wasm=binary --outfile=$@
	node --input-type=module -e "await (await import('./$@')).load()"

generated/core.js: $(OBJECTS) $(JS)/imports.js $(JS)/module.mk $(ROOT)/rules \
		$(wildcard $(ROOT)/rules/* $(ROOT)/rules/games/*)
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

# The licences of what the module contains ask for their notices to go with it. libyaml's file is
# LICENSE up to its release 0.2.2.
notices.txt: $(JS)/notices.txt $(firstword $(wildcard $(YAML_SOURCE)/LICENSE) $(YAML_SOURCE)/License)
	cat $^ >$@

-include $(OBJECTS:.o=.d)
