# Repeats a map `times` times to the right. `folder` is where its references start from.

function number(text, name) {
    match(text, " " name "=\"[-0-9.]*\"")
    return substr(text, RSTART + length(name) + 3, RLENGTH - length(name) - 4) + 0
}

function with(text, name, value) {
    sub(" " name "=\"[-0-9.]*\"", " " name "=\"" value "\"", text)
    return text
}

/<map / { pixels = number($0, "width") * number($0, "tilewidth") }
/<map |<layer / { $0 = with($0, "width", number($0, "width") * times) }
/<tileset / { sub(/source="/, "source=\"" folder "/") }

/^[0-9]+,/ {
    ending = sub(/,$/, "") ? "," : ""
    row = $0
    for (copy = 1; copy < times; copy++) $0 = $0 "," row
    $0 = $0 ending
}

/<object / || object {
    object = object $0 "\n"
    if (!/<object .*\/>|<\/object>/) next
    printf "%s", object
    for (copy = 1; copy < times && object !~ /type="(start|exit|core)"/; copy++)
        printf "%s", with(with(object, "x", sprintf("%.2f", number(object, "x") + copy * pixels)),
                          "id", number(object, "id") + copy * 10000)
    object = ""
    next
}

{ print }
