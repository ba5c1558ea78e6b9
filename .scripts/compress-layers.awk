# Prints a TMX map with its CSV layers in base64 and gzip, which Tiled and the game also read.
# The repository keeps CSV, for its diffs, but that is most of a map's size.

# Not every awk can print a zero byte, so the shell's printf writes the cells.
BEGIN { packer = "sh | gzip -9n | base64" }

# A cell as four octal escapes, with the low byte first.
function escapes(gid) {
    if (!(gid in known))
        known[gid] = sprintf("\\%o\\%o\\%o\\%o", gid % 256, int(gid / 256) % 256,
                             int(gid / 65536) % 256, int(gid / 16777216))
    return known[gid]
}

/<\/data>/ && in_layer {
    in_layer = 0
    if (close(packer))
        exit 1
}

in_layer && !/^[0-9,]+$/ {
    print FILENAME ":" FNR ": error: expected a row of a finite map's cells" >"/dev/stderr"
    exit 1
}

in_layer {
    sub(/,$/, "")
    count = split($0, gids, ",")
    printf "printf '" | packer
    for (i = 1; i <= count; i++)
        printf "%s", escapes(gids[i]) | packer
    print "'" | packer
    next
}

{
    in_layer = sub(/<data encoding="csv">$/, "<data encoding=\"base64\" compression=\"gzip\">")
    print
    if (in_layer)
        fflush()
}
