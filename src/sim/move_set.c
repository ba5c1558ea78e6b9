#include "sim/move_set.h"

const char *const move_words[MOVE_WORD_COUNT] = {"flight", "throw", "rotors"};
const char *const rotor_names[ROTOR_KIND_COUNT] = {"glider", "dart", "lifter", "great"};
