# Rotorfall. docs/building.md describes every target and variable.

BUILD ?= build
CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config
STRIP ?= strip

.PHONY: all setup clean
.DELETE_ON_ERROR:
.SUFFIXES:

all:

setup:
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' .scripts/setup

clean:
	rm -rf $(BUILD)

# `setup` and `clean` change what make finds as it starts. So they go first, even under -j, and
# any other goals are left to a second make.
FIRST_GOALS := $(filter setup clean,$(MAKECMDGOALS))
LATER_GOALS := $(filter-out setup clean,$(MAKECMDGOALS))

ifneq ($(FIRST_GOALS),)

.PHONY: later-goals $(LATER_GOALS)
$(LATER_GOALS): later-goals
	@:
later-goals: $(FIRST_GOALS)
	@$(MAKE) --no-print-directory $(LATER_GOALS)

else

# Files ---------------------------------------------------------------------------------------

find = $(sort $(wildcard $(1)/*/$(2) $(1)/*/*/$(2)))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
under = $(addprefix $(1)/,$(addsuffix /%,$(2)))

MAIN := src/cli/main.c
SOURCES := $(filter-out $(MAIN),$(call find,src,*.c))
SDL_FOLDERS := content/image content/font content/check gfx audio ui view app cli
SDL_SOURCES := $(filter-out src/content/image/measure.c,$(filter $(call under,src,$(SDL_FOLDERS)),$(SOURCES)))
CORE_SOURCES := $(filter-out $(SDL_SOURCES),$(SOURCES))
SUPPORT_SOURCES := $(wildcard tests/support/*.c)
TEST_SOURCES := $(call find,tests,test_*.c)

GAME := $(BUILD)/rotorfall
TESTS := $(TEST_SOURCES:%.c=$(BUILD)/%)
SDL_TESTS := $(filter $(call under,$(BUILD)/tests,$(SDL_FOLDERS) soak release1),$(TESTS))
CORE_TESTS := $(filter-out $(SDL_TESTS),$(TESTS))

# Flags ---------------------------------------------------------------------------------------

CORE_PACKAGES := expat jansson zlib libzstd
SDL_PACKAGES := sdl2 SDL2_image SDL2_mixer SDL2_ttf

query = $(shell $(PKG_CONFIG) $(1) $(2) 2>/dev/null)
# Warnings from a library's headers are not ours to mend.
includes = $(patsubst -I%,-isystem %,$(call query,--cflags-only-I,$(1)))

# src/ is compiled as ISO C, so a POSIX call outside platform/ is undeclared, and an error.
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Werror=implicit-function-declaration
# SDL would pull in every vector intrinsic, which is most of the time that a file takes to compile.
DEFINES := -DINSTALL_PREFIX='"$(PREFIX)"' -DSDL_DISABLE_IMMINTRIN_H
SOURCE_FLAGS := -std=c11 $(DEFINES) -Isrc $(call includes,$(CORE_PACKAGES) $(SDL_PACKAGES)) \
                $(WARNINGS) $(CPPFLAGS)
TEST_FLAGS := $(SOURCE_FLAGS) -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -Itests \
              $(call includes,cmocka) -Wno-unused-parameter

# macOS keeps iconv outside its C library.
ICONV_LIBS := $(if $(filter Darwin,$(shell uname 2>/dev/null)),-liconv)
CORE_LIBS := $(call query,--libs,$(CORE_PACKAGES)) $(ICONV_LIBS) -lm $(LDLIBS)
SDL_LIBS := $(call query,--libs,$(SDL_PACKAGES))
TEST_LIBS := $(call query,--libs,cmocka)

# V=1 shows whole commands, and -s shows nothing.
Q := $(if $(V),,@)
say = $(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),@:,@echo '$(1)')
link = $(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o %.a,$^) $(1) $(CORE_LIBS) -o $@

# Records -------------------------------------------------------------------------------------

# $(call record,NAME) is a file that is rewritten when the variable NAME changes.
record = $(BUILD)/records/$(1)
differ = $(subst x$(strip $(1)),,x$(strip $(2)))$(subst x$(strip $(2)),,x$(strip $(1)))
outdated = $(if $(call differ,$($(1)),$(shell cat $(call record,$(1)) 2>/dev/null)),FORCE)

COMPILING := $(CC) $(SOURCE_FLAGS) $(CFLAGS)
LINKING := $(LDFLAGS) $(CORE_LIBS) $(SDL_LIBS)
ARCHIVING := $(SOURCES) $(SUPPORT_SOURCES)

.PHONY: FORCE
$(call record,COMPILING): $(call outdated,COMPILING)
$(call record,LINKING): $(call outdated,LINKING)
$(call record,ARCHIVING): $(call outdated,ARCHIVING)
$(call record,%): | game-libraries
	@mkdir -p $(@D)
	@printf '%s\n' '$(subst ','\'',$($*))' >$@

# Each stops make with one line that says what to install.
.PHONY: game-libraries test-libraries
stop_with = $(if $(1),$(error $(1)))
test-libraries: game-libraries
game-libraries test-libraries: %-libraries:
	@:$(call stop_with,$(shell CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' .scripts/setup --check $*))

# The game ------------------------------------------------------------------------------------

.PHONY: run
all: $(GAME)

run: $(GAME)
	$(GAME) $(ARGS)

$(BUILD)/obj/src/%.o: src/%.c $(call record,COMPILING)
	$(call say,compile $<)
	@mkdir -p $(@D)
	$(Q)$(CC) $(SOURCE_FLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/libcore.a: $(call objects,$(CORE_SOURCES))
$(BUILD)/libsdl.a: $(call objects,$(SDL_SOURCES))
$(BUILD)/libsupport.a: $(call objects,$(SUPPORT_SOURCES))
# `q` keeps two objects that have the same name, where `r` would keep one.
$(BUILD)/%.a: $(call record,ARCHIVING)
	@rm -f $@
	$(Q)$(AR) qcs $@ $(filter %.o,$^)

# The game looks for assets/ beside its folder. From any other BUILD, a link leads it there.
$(GAME): $(call objects,$(MAIN)) $(BUILD)/libsdl.a $(BUILD)/libcore.a $(call record,LINKING)
	$(call say,link $@)
	$(Q)$(call link,$(SDL_LIBS))
	@[ $(BUILD)/../assets -ef assets ] || ln -sfn "$$PWD/assets" $(BUILD)/assets

# Packages ------------------------------------------------------------------------------------

.PHONY: install uninstall dist deb
install: $(GAME)
	$(Q)STRIP='$(STRIP)' .scripts/package install $(GAME) '$(DESTDIR)$(PREFIX)'

uninstall:
	$(Q).scripts/package uninstall '$(DESTDIR)$(PREFIX)'

dist deb: $(GAME)
	$(Q)STRIP='$(STRIP)' .scripts/package $@ $(GAME) $(BUILD)

# Tests ---------------------------------------------------------------------------------------

.PHONY: test
test: $(GAME) $(TESTS) | test-libraries
	@ONLY='$(ONLY)' tests/run.sh $(TESTS)

# The winning replay of each level, or of those in LEVEL. A boss must be beaten without a hit.
# Each exit that opens another level has a replay too. The title's demo gives away no secret: it
# takes no core, and leaves by the ordinary exit.
TITLE_LEVEL := 1-2
is_solving = $(filter $(1),$(or $(LEVEL),$(1)))

.PHONY: solve
solve: $(GAME)
	@failed=; exits=$$($(GAME) levels --exits); \
	for id in $(or $(LEVEL),$$($(GAME) levels | cut -d '"' -f 4)); do \
	    clean=$$($(GAME) levels | sed -n "s/^{\"id\":\"$$id\",.*\"boss\":true.*/--no-hits/p; \
	        s/^{\"id\":\"$$id\",.*\"role\":\"expert\".*/--without ground/p"); \
	    echo "solve $$id"; \
	    $(GAME) solve "$$id" --all $$clean $(ARGS) -o "tests/replays/$$id.replay" >/dev/null || \
	        failed="$$failed $$id"; \
	    for next in $$(echo "$$exits" | grep -F "{\"id\":\"$$id\"," | cut -d '"' -f 8); do \
	        echo "solve $$id --exit $$next"; \
	        $(GAME) solve "$$id" --exit "$$next" $$clean $(ARGS) \
	            -o "tests/replays/$$id.to-$$next.replay" >/dev/null || failed="$$failed $$id.to-$$next"; \
	    done; \
	done; [ -z "$$failed" ] || { echo "Not solved:$$failed" >&2; exit 1; }
	@$(if $(call is_solving,1-1),$(GAME) verify tests/replays/1-1.replay \
	    --script tests/replays/1-1.txt >/dev/null)
	@$(if $(call is_solving,$(TITLE_LEVEL)),$(GAME) solve $(TITLE_LEVEL) --without core $(ARGS) \
	    -o assets/title.replay >/dev/null)

# The proof of each piece of Endless sky, or of those in PIECE.
.PHONY: pieces
pieces: $(GAME)
	@for name in $(or $(PIECE),$(basename $(notdir $(wildcard assets/endless/*.txt)))); do \
	    $(GAME) solve "piece:$$name" --no-hits --without ground --hold 9 $(ARGS) \
	        -o "tests/replays/endless/$$name.replay" >/dev/null || exit; \
	done

# The three times and the gold ghost of each Tiled level, or of those in LEVEL.
.PHONY: medals
medals: $(GAME)
	@for id in $(or $(LEVEL),$(basename $(notdir $(wildcard assets/levels/*.tmx)))); do \
	    python3 -B -m tools.level medals "assets/levels/$$id.tmx" --id "$$id" --game $(GAME) $(ARGS) || exit; \
	done

$(BUILD)/obj/tests/%.o: tests/%.c $(call record,COMPILING) | test-libraries
	@mkdir -p $(@D)
	$(Q)$(CC) $(TEST_FLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(TESTS): $(call record,LINKING)

$(CORE_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/libsupport.a $(BUILD)/libcore.a
	@mkdir -p $(@D)
	$(Q)$(call link,$(TEST_LIBS))

$(SDL_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(addprefix $(BUILD)/,libsupport.a libsdl.a libcore.a)
	@mkdir -p $(@D)
	$(Q)$(call link,$(TEST_LIBS) $(SDL_LIBS))

-include $(patsubst %.c,$(BUILD)/obj/%.d,$(MAIN) $(SOURCES) $(SUPPORT_SOURCES) $(TEST_SOURCES))

# Fuzzing and soaking -------------------------------------------------------------------------

SANITIZED := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow \
             -fno-sanitize-recover=all
FUZZ_SECONDS ?= 300
FUZZ_SOURCES := $(wildcard tests/fuzz/*.c)
FUZZ_TARGETS := $(filter tests/fuzz/fuzz_%,$(FUZZ_SOURCES))
FUZZ_RUNS := $(addprefix fuzz/,$(or $(ONLY),$(FUZZ_TARGETS:tests/fuzz/fuzz_%.c=%)))
FUZZERS := $(FUZZ_TARGETS:tests/fuzz/%.c=$(BUILD)/%)

.PHONY: fuzz fuzz-runs $(FUZZ_RUNS) soak
fuzz:
	@mkdir -p $(BUILD)
	@echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' | \
	    clang -fsanitize=fuzzer,address -x c - -o $(BUILD)/fuzz-probe 2>/dev/null || \
	    { echo 'Fuzzing needs clang and libFuzzer. On Debian: apt install clang libclang-rt-dev' >&2; \
	      exit 1; }
	@$(MAKE) --no-print-directory fuzz-runs CC=clang BUILD=$(BUILD)/fuzz \
	    CFLAGS='$(SANITIZED) -fsanitize=fuzzer-no-link'

fuzz-runs: $(FUZZ_RUNS)
$(FUZZ_RUNS): fuzz/%: $(BUILD)/fuzz_%
	@tests/fuzz/run.sh $< $(FUZZ_SECONDS)

$(FUZZERS): $(BUILD)/%: $(BUILD)/obj/tests/fuzz/%.o $(call record,LINKING) \
            $(call objects,$(filter-out $(FUZZ_TARGETS),$(FUZZ_SOURCES)) tests/support/monkey.c) \
            $(BUILD)/libsdl.a $(BUILD)/libcore.a
	$(Q)$(call link,-fsanitize=fuzzer $(SDL_LIBS))

-include $(FUZZ_SOURCES:%.c=$(BUILD)/obj/%.d)

soak:
	@SOAK=full $(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZED)' \
	    TEST_SOURCES='$(wildcard tests/soak/test_*.c)'

# Benchmark -----------------------------------------------------------------------------------

.PHONY: bench
bench: $(GAME) $(BUILD)/bench/frame_cost $(BUILD)/bench/probe.so
	@tests/bench/run.sh $(BUILD) $(ONLY)

$(BUILD)/bench/frame_cost: $(call objects,tests/bench/frame_cost.c) $(BUILD)/libsdl.a $(BUILD)/libcore.a
	@mkdir -p $(@D)
	$(Q)$(call link,$(SDL_LIBS))

$(BUILD)/bench/probe.so: tests/bench/probe.c
	@mkdir -p $(@D)
	$(Q)$(CC) $(WARNINGS) -O2 -shared -fPIC $< -ldl -o $@

-include $(BUILD)/obj/tests/bench/frame_cost.d

# Pictures of every screen --------------------------------------------------------------------

.PHONY: tour
tour: $(BUILD)/tour

$(BUILD)/tour: $(call objects,tests/e2e/tour.c) $(BUILD)/libsdl.a $(BUILD)/libcore.a
	$(Q)$(call link,$(SDL_LIBS))

-include $(BUILD)/obj/tests/e2e/tour.d

# Docs ----------------------------------------------------------------------------------------

.PHONY: docs
docs: $(BUILD)/write_objects
	$(Q)$< >$(BUILD)/objects.md && mv $(BUILD)/objects.md docs/objects.md

$(BUILD)/write_objects: $(call objects,tests/docs/write_objects.c) $(BUILD)/libcore.a
	$(Q)$(call link)

-include $(BUILD)/obj/tests/docs/write_objects.d

# The translators' template -------------------------------------------------------------------

POT := assets/languages/rotorfall.pot

.PHONY: pot lint-pot
pot: $(GAME)
	$(Q).scripts/write-pot $(GAME) >$(BUILD)/rotorfall.pot && mv $(BUILD)/rotorfall.pot $(POT)

lint-pot: $(GAME)
	$(Q).scripts/write-pot $(GAME) | diff -u $(POT) - || { echo 'Run `make pot`.' >&2; exit 1; }

# The campaign's Tiled project ----------------------------------------------------------------

.PHONY: tiled
tiled: $(GAME)
	$(Q)python3 -m tools.level project --game $(GAME)

# Format and lint -----------------------------------------------------------------------------

CODE := $(filter %.c %.h,$(or $(FILES),$(call find,src,*.[ch]) $(call find,tests,*.[ch])))
# That generator is built against release 1's headers.
CODE := $(filter-out tests/release1/generator/%,$(CODE))
GAME_CODE := $(filter src/%,$(CODE))
TIDY := $(addprefix tidy/,$(filter %.c,$(CODE)))
STRICT := $(addprefix strict/,$(filter %.c,$(GAME_CODE)))
# cppcheck would have readdir replaced by readdir_r, which is deprecated.
CPPCHECK_FLAGS := --quiet --error-exitcode=1 --enable=warning,style,performance,portability \
                  --std=c11 --library=posix --library=sdl --inline-suppr \
                  --suppress=readdirCalled $(DEFINES) -Isrc

.PHONY: format lint lint-format lint-includes lint-circles lint-cppcheck $(TIDY) $(STRICT)
format:
	$(Q)clang-format -i $(or $(CODE),$(error FILES names no .c or .h file))

lint: lint-format lint-includes $(if $(FILES),,lint-circles lint-pot) $(STRICT) lint-cppcheck $(TIDY)

lint-format:
	$(Q)clang-format --dry-run --Werror $(or $(CODE),$(error FILES names no .c or .h file))

lint-includes:
	$(Q)$(if $(GAME_CODE),awk -f .scripts/include-rule.awk $(GAME_CODE))

# sim/ is left out, because its table of kinds and the kinds themselves refer to each other.
lint-circles: $(call objects,$(filter $(call under,src,content gfx audio ui view app),$(SOURCES)))
	$(Q).scripts/no-circles $^

lint-cppcheck:
	$(Q)$(if $(STRICT),cppcheck $(CPPCHECK_FLAGS) $(filter %.c,$(GAME_CODE)))

# Some of gcc's warnings come only from its optimiser. clang's come through clang-tidy.
$(STRICT): strict/%: %
	$(Q)$(CC) $(SOURCE_FLAGS) -O2 -Werror -S $< -o /dev/null

$(TIDY): tidy/%: %
	$(Q)clang-tidy --quiet $< -- -fno-caret-diagnostics \
	    $(if $(filter tests/%,$<),$(TEST_FLAGS),$(SOURCE_FLAGS))

# Art and audio: the results are committed, so only these targets ever render them ------------

ART_SOURCES := $(patsubst %.toml,%.svg,$(or $(FILES),$(call find,assets/source,*.svg) \
                                                $(wildcard examples/*/source/*/*.svg)))
DRAWINGS := $(addprefix art/,$(sort $(filter-out %/ui/letters.svg,$(filter %.svg,$(ART_SOURCES)))))
picture = $(subst /source/,/,$(1:.svg=.png))
# A drawing with a pose list beside it is a rig, and its picture is that of the posed sheet.
posed = $(if $(wildcard $(1:.svg=.toml)),$(BUILD)/art/$(1:assets/source/%=%))
pose = python3 -B -m tools.rig $(1) --svg $(call posed,$(1)) \
       --xml $(patsubst %.png,%.xml,$(call picture,$(1)))
# People repaint the robot.
FULL_COLOUR := %/robot.svg
# Without dithering, wide gradients would show bands.
DITHERED := %/orbit/world.svg %/polar_night/curtains.svg %/orrery/night.svg
DITHERED += %/sky.svg %/ui/map.svg assets/source/ui/map_% %/ui/workshop.svg %/ui/orchard.svg \
            assets/source/story/%
# These are busy enough to hide bands under less of it, at three quarters of the size.
BUSY := %/map_quiet.svg $(addprefix assets/source/story/,ending_4.svg ending_cores.svg quiet_% \
                                                         finale_%)
dither = --floyd=$(if $(filter $(BUSY),$(1)),0.3,0.6)
# These look the same in far fewer colours, at two thirds of the size.
FEW_COLOURS := $(foreach set,stamping melt_shop dynamo tenders barges thunderhead fleet gunwall \
                             storm_edge,assets/source/tilesets/$(set)% \
                                                       %/backdrop_$(set).svg)
FEW_COLOURS += $(foreach set,berg first_mills brassworks amber_moon orrery, \
                         assets/source/tilesets/$(set)% %/backdrop_$(set).svg) \
               $(foreach name,sealed_mills near_crystals far_mills near_mills day_works \
                 night_works day_rings night_rings near_wheels,%/$(name).svg)
FEW_COLOURS += $(foreach set,hull hangar wreck inferno tempest,assets/source/tilesets/$(set)% \
                             %/backdrop_$(set).svg) \
               assets/source/backdrops/hull/% %/inferno/gasbags.svg %/inferno/masts.svg \
               %/tempest/eye_wall.svg %/tempest/far_wall.svg
FEW_COLOURS += assets/source/sprites/stoker.svg
FEW_COLOURS += $(foreach set,floes polar orbit,assets/source/tilesets/$(set)%) \
               %/mill_bergs.svg %/beacon_bergs.svg
quality = $(if $(filter $(FEW_COLOURS),$(1)),85-92,$(if $(filter \
                assets/source/backdrops/%,$(1)),97,85)-100)
# pngquant leaves the file alone, with status 99, if 256 colours cannot reach the quality.
quantise = pngquant $(if $(filter $(DITHERED),$(1)),$(call dither,$(1)),--quality \
           $(call quality,$(1)) --nofs) --strip --force --ext .png \
           $(call picture,$(1)) || [ $$? = 99 ]

# Debian's packages for the font are for its own Python, which may not be the first on the PATH.
FONT_PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

.PHONY: art audio font $(DRAWINGS)
art: $(DRAWINGS) $(if $(filter %/ui/font.svg %/ui/letters.svg,$(ART_SOURCES)),font)

font:
	$(call say,build assets/ui/rotorfall.ttf)
	$(Q)$(FONT_PYTHON) -B -m tools.font assets/source/ui/letters.toml assets/ui/rotorfall.ttf

$(DRAWINGS): art/%: %
	$(call say,render $(call picture,$<))
	@mkdir -p $(dir $(call picture,$<) $(call posed,$<))
	$(Q)$(if $(call posed,$<),$(call pose,$<))
	$(Q)rsvg-convert $(or $(call posed,$<),$<) -o $(call picture,$<)
	$(Q)optipng -quiet -o2 -strip all $(call picture,$<)
	$(Q)$(if $(filter $(FULL_COLOUR),$<),,$(call quantise,$<))

audio:
	sh assets/source/audio/render.sh $(NAMES)

endif
