/* Up to three kinds, called a, b and c, which a map then places and plays. */
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    static const char *const names[] = {"kinds/a.json", "kinds/b.json", "kinds/c.json"};
    static char map[] = "! moves: flight throw rotors\n! a = a\n! / = slope_up\n"
                        "                  8\n"
                        " P r     a   /8   8      E\n"
                        "888888888888888  8888888888\n";

    for (int32_t i = 0; i < COUNT_OF(names); i++)
        fuzz_write(names[i], fuzz_next_part(&input));
    fuzz_map(fuzz_loader(), fuzz_write("map.txt", (Bytes){map, sizeof map - 1}), NULL);
}
