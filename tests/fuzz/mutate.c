/* Most changes of a byte only break the syntax of a text file, and then its reader sees nothing.
 * So half of the time, a whole number in it is swapped for an awkward one. */
#include <ctype.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "support/monkey.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned int seed);

/* The edges of integer types and of the game's limits, apart by spaces. */
static const char numbers[] =
    "0 1 -1 2 3 7 16 40 64 100 -100 255 256 999 4000 4096 -8000 16384 32767 65535 65536 -65536 "
    "100000 1000000 -1000000 1599999 -1599999 4000000 8388607 -8388608 16777216 1000000000 "
    "2147483647 -2147483648 4294967295 9223372036854775807 0.5 0.016 0.004 0.0001 1e30 1e-30 ";

static bool is_numeric(uint8_t character)
{
    return isdigit(character) || character == '-' || character == '.';
}

static const char *pick_number(Monkey *monkey)
{
    const char *number = numbers + monkey_roll(monkey, (int32_t)strlen(numbers));

    while (number > numbers && number[-1] != ' ')
        number--;
    return number;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned int seed)
{
    Monkey monkey = {.random = seed};
    const char *number = pick_number(&monkey);
    const size_t length = strcspn(number, " ");
    size_t start = (size_t)monkey_roll(&monkey, (int32_t)size);

    while (start < size && !isdigit(data[start]))
        start++;
    if (start == size || size + length > room || monkey_roll(&monkey, 2) == 0)
        return LLVMFuzzerMutate(data, size, room);

    size_t end = start;
    while (start > 0 && is_numeric(data[start - 1]))
        start--;
    while (end < size && is_numeric(data[end]))
        end++;
    memmove(data + start + length, data + end, size - end);
    memcpy(data + start, number, length);
    return size - (end - start) + length;
}
