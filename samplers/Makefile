# The sampler library. docs/library.md describes the targets and variables.

BUILD      ?= build
PREFIX     ?= /usr/local
LIBDIR     ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
CFLAGS     ?= -O2 -g
CLANG_TIDY ?= clang-tidy
NM         ?= nm
OBJCOPY    ?= objcopy
# Public test vectors. The tests that need them skip when the folder is absent.
DATA       ?= ../../shared/data

NAME    := gaussct_samplers
VERSION := $(shell sed -n 's/^.define GAUSSCT_VERSION "\(.*\)"/\1/p' include/$(NAME).h)
SONAME  := lib$(NAME).so.$(firstword $(subst ., ,$(VERSION)))
STATIC  := $(BUILD)/lib$(NAME).a
SHARED  := $(BUILD)/lib$(NAME).so.$(VERSION)

WARNINGS  := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wvla
LANGUAGE  := -std=c11 -ffp-contract=off -Iinclude
SANITIZE  := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
COMPILE    = $(CC) $(LANGUAGE) $(WARNINGS) $(WERROR) $(CPPFLAGS) $(CFLAGS) -MMD -MP

HEADERS  := $(wildcard include/*.h)
SOURCES  := $(wildcard src/*.c src/*/*.c)
ASSEMBLY := $(if $(findstring x86_64,$(shell $(CC) -dumpmachine)),$(wildcard ../jasmin/asm/*.s))
OBJECTS  := $(SOURCES:%.c=$(BUILD)/%.o) $(ASSEMBLY:../jasmin/asm/%.s=$(BUILD)/jasmin/%.o)
TESTS    := $(patsubst tests/test_%.c,%,$(wildcard tests/test_*.c))
EXAMPLES := $(patsubst %.c,$(BUILD)/%,$(wildcard examples/*.c)) \
            $(patsubst %/main.c,$(BUILD)/%,$(wildcard examples/*/main.c))
TIDIED   ?= $(SOURCES) $(wildcard tests/*.c examples/*.c examples/*/*.c)

.PHONY: all install uninstall test test-plain test-sanitized test-symbols tidy examples clean
.SECONDARY:
.SECONDEXPANSION:
.DELETE_ON_ERROR:

all: $(STATIC) $(SHARED)

# Changing the compiler or its flags rebuilds everything in the same BUILD folder.
$(BUILD)/command: FORCE
	@mkdir -p $(@D)
	@echo '$(COMPILE) $(LDFLAGS)' | cmp -s - $@ || echo '$(COMPILE) $(LDFLAGS)' > $@
.PHONY: FORCE

$(BUILD)/%.o: %.c $(BUILD)/command
	@mkdir -p $(@D)
	$(COMPILE) -fPIC -fvisibility=hidden -c $< -o $@

# Jasmin's globals are constants, but jasminc puts them in .data.
$(BUILD)/jasmin/%.o: ../jasmin/asm/%.s $(BUILD)/command
	@mkdir -p $(@D)
	$(CC) -Wa,--noexecstack -c $< -o $@
	$(OBJCOPY) --rename-section .data=.rodata,alloc,load,readonly,data,contents $@

$(STATIC): $(OBJECTS)
	rm -f $@
	$(AR) qcs $@ $^

$(SHARED): $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) -Wl,-z,defs $^ -lm -o $@
	ln -sf $(@F) $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $(BUILD)/lib$(NAME).so

install: all
	for header in $(HEADERS:include/%=%); do \
	    install -D -m 644 "include/$$header" "$(DESTDIR)$(INCLUDEDIR)/$$header" || exit; done
	install -d "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 644 $(STATIC) "$(DESTDIR)$(LIBDIR)"
	install -m 755 $(SHARED) "$(DESTDIR)$(LIBDIR)"
	ln -sf $(notdir $(SHARED)) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/lib$(NAME).so"
	{ printf 'libdir=%s\nincludedir=%s\n\n' "$(LIBDIR)" "$(INCLUDEDIR)"; \
	  sed 's/@VERSION@/$(VERSION)/' $(NAME).pc.in; } > "$(DESTDIR)$(LIBDIR)/pkgconfig/$(NAME).pc"

uninstall:
	for header in $(HEADERS:include/%=%); do rm -f "$(DESTDIR)$(INCLUDEDIR)/$$header"; done
	for file in $(notdir $(STATIC) $(SHARED)) $(SONAME) lib$(NAME).so pkgconfig/$(NAME).pc; do \
	    rm -f "$(DESTDIR)$(LIBDIR)/$$file"; done

test: test-plain test-symbols test-sanitized

test-plain: $(TESTS:%=run-%)

test-sanitized:
	$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' test-plain

test-symbols: all
	NM='$(NM)' sh tests/check_symbols.sh $(STATIC) $(SHARED) $(HEADERS)

# `make run-samplerz` builds and runs tests/test_samplerz.c alone.
run-%: $(BUILD)/tests/test_%
	GAUSSCT_DATA='$(DATA)' $<

$(BUILD)/tests/%: tests/%.c $(STATIC)
	@mkdir -p $(@D)
	$(COMPILE) -Isrc $(LDFLAGS) $< $(STATIC) -lm -o $@

# An example is one file, examples/NAME.c, or one folder with examples/NAME/main.c.
examples: $(EXAMPLES)

$(EXAMPLES): $(BUILD)/%: $$(wildcard $$*.c $$*/*.c $$*/*.h) $(STATIC)
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) $(filter %.c,$^) $(STATIC) -lm -o $@

# One job a file, so that -j helps.
tidy: $(TIDIED:%=%.tidy)

%.tidy: %
	$(CLANG_TIDY) --quiet $< -- $(LANGUAGE) $(WARNINGS) -Isrc

clean:
	rm -rf $(BUILD)

-include $(OBJECTS:.o=.d) $(TESTS:%=$(BUILD)/tests/test_%.d)
