# Holds each layer of src/ to what it may depend on:
#
#     awk -f .scripts/include-rule.awk src/LAYER/FILE...

BEGIN {
    may_use["base"] = "base"
    may_use["sim"] = "base sim"
    may_use["content"] = "base sim content parsers"
    may_use["replay"] = "base sim replay"
    may_use["view"] = "base sim content view parsers SDL"
    may_use["app"] = "base sim content replay view app parsers SDL"
    may_use["cli"] = "base sim content replay view app cli parsers SDL"

    # The simulation has no I/O, clock or heap, not even by way of base/.
    sim_libc = "assert.h limits.h stdalign.h stdbool.h stddef.h stdint.h string.h"
    not_for_sim = "platform/clock.h base/diag.h platform/file.h base/text.h"
}

function among(word, words) {
    return index(" " words " ", " " word " ") > 0
}

function complain(message) {
    printf "%s:%d: error: %s\n", FILENAME, FNR, message
    failed = 1
}

function group_of(header,    parts) {
    if (header ~ /^SDL/)
        return "SDL"
    if (header ~ /^(expat|jansson|zlib|zstd)/)
        return "parsers"
    split(header, parts, "/")
    return parts[1] in may_use ? parts[1] : "libc"
}

function check_include(header, is_quoted,    group) {
    group = group_of(header)
    if (header ~ /\.\./ || (is_quoted && group == "libc"))
        complain("write the include of " header " from src/, as in \"base/arena.h\"")
    else if (group != "libc" && !among(group, allowed))
        complain(layer "/ may not include " header "; it may use: " allowed)
    else if (layer == "sim" && (group == "libc" ? !among(header, sim_libc) : among(header, not_for_sim)))
        complain("sim/ may not include " header "; it has no I/O, clock, heap or floats")
}

# The line without its comments and quoted text.
function code_of(line,    code) {
    for (code = ""; ; line = substr(line, RSTART + RLENGTH)) {
        if (in_comment) {
            if (!match(line, /\*\//))
                return code
            in_comment = 0
        } else {
            if (!match(line, /\/\*|\/\/.*|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/))
                return code line
            code = code substr(line, 1, RSTART - 1) " "
            in_comment = substr(line, RSTART, 2) == "/*"
        }
    }
}

FNR == 1 {
    split(FILENAME, folders, "/")
    layer = folders[2]
    in_comment = 0
    if (!(layer in may_use))
        complain(layer "/ is not a layer; add it to .scripts/include-rule.awk")
    allowed = layer in may_use ? may_use[layer] : ""
    if (FILENAME == "src/content/image/decode.c")
        allowed = allowed " SDL"
}

/^[ \t]*#[ \t]*include/ && match($0, /["<][^">]*[">]/) {
    check_include(substr($0, RSTART + 1, RLENGTH - 2), substr($0, RSTART, 1) == "\"")
}

layer == "sim" && (" " code_of($0) " ") ~ /[^A-Za-z0-9_]((float|double)[^A-Za-z0-9_]|[0-9]+(\.|[eE][-+0-9])|\.[0-9])/ {
    complain("sim/ may not use floating point; use Fixed")
}

END {
    exit failed
}
