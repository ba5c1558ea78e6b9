# Holds each folder of src/ to what it may depend on:
#
#     awk -f .scripts/include-rule.awk src/FOLDER/FILE...

BEGIN {
    # A folder may also use itself. A name stands for that folder and those in it.
    may_use["base"] = ""
    may_use["platform"] = "base system"
    may_use["sim"] = "base"
    may_use["replay"] = "base platform sim"
    may_use["solver"] = "base sim"
    may_use["content"] = "base platform sim parsers"
    may_use["content/image"] = "base platform parsers SDL"
    may_use["content/font"] = "base platform content SDL"
    may_use["gfx"] = "base platform sim content SDL"
    may_use["audio"] = "base platform content SDL"
    may_use["ui"] = "base platform sim content gfx SDL"
    may_use["view"] = "base platform sim content gfx audio ui SDL"
    may_use["app"] = "base platform sim content replay solver gfx audio ui view parsers SDL"
    may_use["cli"] = may_use["app"] " app"

    # These follow the rule of the folder that they are in.
    split("sim/actors sim/air sim/bosses sim/moves sim/behaviour content/kind solver/playtest content/level content/tiled content/text_map " \
          "content/campaign content/language content/endless " \
          "content/sheet content/parse content/check gfx/software view/actors view/air view/export " \
          "app/input app/save app/play app/authoring app/screens app/world_map " \
          "app/results app/workshop app/challenge app/endless cli/pack", subfolders, " ")
    for (i in subfolders)
        may_use[subfolders[i]] = may_use[top_of(subfolders[i])] " " top_of(subfolders[i])

    # The headers of ISO C that mean the same on every system. Any other is a system's own.
    libc = "assert.h ctype.h errno.h float.h inttypes.h limits.h math.h stdalign.h stdarg.h " \
           "stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h"
    # The simulation has no I/O, clock or heap, not even by way of base/.
    sim_libc = "assert.h limits.h stdalign.h stdbool.h stddef.h stdint.h string.h"
    not_for_sim = "base/diag.h base/text.h"
    # The headers in app/screens/ that construct no screen.
    for_screens = "app/screens/menu.h app/screens/panel.h app/screens/play_state.h"
}

function among(word, words) {
    return index(" " words " ", " " word " ") > 0
}

function top_of(path,    parts) {
    split(path, parts, "/")
    return parts[1]
}

function folder_of(path) {
    sub(/\/[^\/]*$/, "", path)
    return path
}

function complain(message) {
    printf "%s:%d: error: %s\n", FILENAME, FNR, message
    failed = 1
}

function group_of(header) {
    if (header ~ /^SDL/)
        return "SDL"
    if (header ~ /^(expat|jansson|zlib|zstd)/)
        return "parsers"
    if (top_of(header) in may_use)
        return top_of(header)
    return among(header, libc) ? "libc" : "system"
}

# Whether a screen's include is of the flow or of another screen.
function leads_elsewhere(header,    own) {
    own = substr(FILENAME, length("src/") + 1)
    sub(/\.c$/, ".h", own)
    return header == "app/flow.h" ||
           (folder_of(header) == "app/screens" && header != own && !among(header, for_screens))
}

function check_include(header, is_quoted,    group) {
    group = group_of(header)
    if (header ~ /\.\./ || (is_quoted && !(group in may_use)))
        complain("write the include of " header " from src/, as in \"base/arena.h\"")
    else if (group == "system" && !among(group, allowed))
        complain("only platform/ may include " header ", which is a system's own header")
    else if (group != "libc" && !among(group, allowed) && !among(folder_of(header), allowed))
        complain(folder "/ may not include " header "; it may use: " allowed)
    else if (folder == "app/screens" && leads_elsewhere(header))
        complain("a screen may not include " header "; report an outcome, and let the flow act")
    else if (is_sim && (group == "libc" ? !among(header, sim_libc) : among(header, not_for_sim)))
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
    folder = folder_of(substr(FILENAME, length("src/") + 1))
    is_sim = top_of(folder) == "sim"
    in_comment = 0
    if (!(folder in may_use))
        complain(folder "/ has no rule; add it to .scripts/include-rule.awk")
    allowed = folder in may_use ? folder " " may_use[folder] : ""
}

/^[ \t]*#[ \t]*include/ && match($0, /["<][^">]*[">]/) {
    check_include(substr($0, RSTART + 1, RLENGTH - 2), substr($0, RSTART, 1) == "\"")
}

is_sim && (" " code_of($0) " ") ~ /[^A-Za-z0-9_]((float|double)[^A-Za-z0-9_]|[0-9]+(\.|[eE][-+0-9])|\.[0-9])/ {
    complain("sim/ may not use floating point; use Fixed")
}

END {
    exit failed
}
