BUILD ?= build
CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config

CORE_PACKAGES := expat jansson zlib libzstd
SDL_PACKAGES := sdl2 SDL2_image SDL2_mixer

find = $(sort $(wildcard $(1)/*/$(2) $(1)/*/*/$(2)))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

MAIN := $(wildcard src/cli/main.c)
SOURCES := $(filter-out $(MAIN),$(call find,src,*.c))
SDL_SOURCES := $(filter src/view/% src/app/% src/cli/% src/content/image_decode.c,$(SOURCES))
CORE_SOURCES := $(filter-out $(SDL_SOURCES),$(SOURCES))
SUPPORT_SOURCES := $(wildcard tests/support/*.c)
TEST_SOURCES := $(call find,tests,test_*.c)

GAME := $(if $(MAIN),$(BUILD)/rotorfall)
TESTS := $(TEST_SOURCES:%.c=$(BUILD)/%)
SDL_TESTS := $(filter $(addprefix $(BUILD)/tests/,view/% app/% cli/%),$(TESTS))
CORE_TESTS := $(filter-out $(SDL_TESTS),$(TESTS))

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
INCLUDES := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I $(CORE_PACKAGES) $(SDL_PACKAGES)))
COMPILE := $(CC) -std=c11 -D_XOPEN_SOURCE=700 -DINSTALL_PREFIX='"$(PREFIX)"' -Isrc $(INCLUDES) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
CORE_LIBS := $(shell $(PKG_CONFIG) --libs $(CORE_PACKAGES)) -lm
SDL_LIBS := $(shell $(PKG_CONFIG) --libs $(SDL_PACKAGES))

.PHONY: all test run format clean
all: $(GAME) $(BUILD)/libcore.a $(BUILD)/libsdl.a

run: $(GAME)
	$(GAME)

test: $(GAME) $(TESTS)
	@ONLY='$(ONLY)' tests/run.sh $(TESTS)

format:
	clang-format -i $(or $(FILES),$(call find,src,*.[ch]) $(call find,tests,*.[ch]))

clean:
	rm -rf $(BUILD)

$(BUILD)/obj/src/%.o: src/%.c
	@mkdir -p $(@D)
	@$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/obj/tests/%.o: tests/%.c
	@mkdir -p $(@D)
	@$(COMPILE) -Itests -Wno-unused-parameter -MMD -MP -c $< -o $@

$(BUILD)/libcore.a: $(call objects,$(CORE_SOURCES))
$(BUILD)/libsdl.a: $(call objects,$(SDL_SOURCES))
$(BUILD)/libsupport.a: $(call objects,$(SUPPORT_SOURCES))
$(BUILD)/%.a:
	@mkdir -p $(@D) && rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/rotorfall: $(call objects,$(MAIN)) $(BUILD)/libsdl.a $(BUILD)/libcore.a
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(SDL_LIBS) $(CORE_LIBS) -o $@

$(CORE_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/libsupport.a $(BUILD)/libcore.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -lcmocka $(CORE_LIBS) -o $@

$(SDL_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/libsupport.a $(BUILD)/libsdl.a $(BUILD)/libcore.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -lcmocka $(SDL_LIBS) $(CORE_LIBS) -o $@

-include $(patsubst %.c,$(BUILD)/obj/%.d,$(MAIN) $(SOURCES) $(SUPPORT_SOURCES) $(TEST_SOURCES))
