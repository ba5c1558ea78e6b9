/* Arithmetic on four premultiplied pixels at once. gcc and clang turn these vector types into
 * whatever the processor has. */
#ifndef GFX_SOFTWARE_PIXEL_SIMD_H
#define GFX_SOFTWARE_PIXEL_SIMD_H

#include <string.h>

#include "content/image/image.h"

enum { VECTOR_PIXELS = 4 };

typedef uint32_t PixelVector __attribute__((vector_size(16)));
/* The same bits, as two lanes to a pixel: blue under green, and red under alpha. */
typedef uint16_t Lanes __attribute__((vector_size(16)));

static inline PixelVector simd_of(Color color)
{
    return (PixelVector){color, color, color, color};
}

static inline PixelVector simd_load(const Color *colors)
{
    PixelVector vector;

    memcpy(&vector, colors, sizeof vector);
    return vector;
}

/* Two neighbouring pixels from each of two places. */
static inline PixelVector simd_of_pairs(const Color *first, const Color *second)
{
    typedef uint64_t Pairs __attribute__((vector_size(16)));
    uint64_t low = 0;
    uint64_t high = 0;

    memcpy(&low, first, sizeof low);
    memcpy(&high, second, sizeof high);
    return (PixelVector)(Pairs){low, high};
}

/* Four of the eight pixels of two vectors, by their numbers. */
#ifdef __clang__
#define SIMD_SHUFFLE(a, b, ...) __builtin_shufflevector((a), (b), __VA_ARGS__)
#else
#define SIMD_SHUFFLE(a, b, ...) __builtin_shuffle((a), (b), (PixelVector){__VA_ARGS__})
#endif

static inline void simd_store(Color *colors, PixelVector vector)
{
    memcpy(colors, &vector, sizeof vector);
}

/* Each pixel's number, in both of its lanes. */
static inline Lanes lanes_of(PixelVector numbers)
{
    return (Lanes)(numbers | numbers << 16);
}

/* Multiplies the low and the high channel of each lane by so many 256ths. */
static inline PixelVector simd_scaled(PixelVector vector, Lanes low, Lanes high)
{
    const Lanes lanes = (Lanes)vector;

    return (PixelVector)((lanes & 0xff) * low >> 8 | ((lanes >> 8) * high & 0xff00));
}

static inline PixelVector simd_tinted(PixelVector vector, PixelVector tint)
{
    return simd_scaled(vector, ((Lanes)tint & 0xff) + 1, ((Lanes)tint >> 8) + 1);
}

static inline PixelVector simd_over(PixelVector top, PixelVector bottom)
{
    const Lanes showing = 256 - lanes_of(top >> 24);

    return top + simd_scaled(bottom, showing, showing);
}

#ifdef __x86_64__
/* simd_over for two vectors at once, on a processor with AVX2. Returns how many pixels it did. */
__attribute__((target("avx2"))) static inline int32_t
blend_vector_pairs(Color *to, const Color *from, int32_t count)
{
    typedef uint32_t Pair __attribute__((vector_size(32)));
    typedef uint16_t PairLanes __attribute__((vector_size(32)));
    int32_t done = 0;

    for (; done + 2 * VECTOR_PIXELS <= count; done += 2 * VECTOR_PIXELS) {
        Pair top;
        PairLanes bottom;

        memcpy(&top, from + done, sizeof top);
        memcpy(&bottom, to + done, sizeof bottom);

        const PairLanes showing = 256 - (PairLanes)(top >> 24 | top >> 24 << 16);
        top += (Pair)((bottom & 0xff) * showing >> 8 | ((bottom >> 8) * showing & 0xff00));
        memcpy(to + done, &top, sizeof top);
    }
    return done;
}
#endif

/* `share` 256ths of the way from one to the other. */
static inline PixelVector simd_between(PixelVector from, PixelVector to, Lanes share)
{
    const Lanes a = (Lanes)from;
    const Lanes b = (Lanes)to;
    const Lanes rest = 256 - share;

    return (PixelVector)(((a & 0xff) * rest + (b & 0xff) * share) >> 8 |
                         (((a >> 8) * rest + (b >> 8) * share) & 0xff00));
}

#endif
