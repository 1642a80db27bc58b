# Builds the page, on top of the JavaScript package.
include $(ROOT)/src/js/module.mk

WEB = $(ROOT)/src/web

leaper.html: $(WEB)/page.html $(WEB)/page.css page.js notices.txt $(ROOT)/scripts/inline.mjs
	node $(ROOT)/scripts/inline.mjs $(WEB)/page.html $(WEB)/page.css page.js notices.txt >$@

page.js: $(wildcard $(WEB)/*.mjs) generated/worker.txt $(ROOT)/scripts/try-worker.mjs
	node $(ROOT)/scripts/try-worker.mjs generated/worker.txt
	$(BUNDLE) $(WEB)/main.mjs --format=iife --outfile=$@

generated/worker.txt: $(wildcard $(WEB)/*.mjs) leaper.mjs
	$(BUNDLE) $(WEB)/worker.mjs --format=iife --alias:leaper=./leaper.mjs --minify --outfile=$@
