/* Arithmetic on four premultiplied pixels at once. gcc and clang turn these vector types into
 * whatever the processor has. */
#ifndef GFX_SOFTWARE_PIXEL_SIMD_H
#define GFX_SOFTWARE_PIXEL_SIMD_H

#include <string.h>

#include "content/image/image.h"

enum { QUAD = 4 };

typedef uint32_t Quad __attribute__((vector_size(16)));
/* The same bits, as two lanes to a pixel: blue under green, and red under alpha. */
typedef uint16_t Lanes __attribute__((vector_size(16)));

static inline Quad quad_of(Color color)
{
    return (Quad){color, color, color, color};
}

static inline Quad quad_load(const Color *colors)
{
    Quad quad;

    memcpy(&quad, colors, sizeof quad);
    return quad;
}

/* Two neighbouring pixels from each of two places. */
static inline Quad quad_of_pairs(const Color *first, const Color *second)
{
    typedef uint64_t Pairs __attribute__((vector_size(16)));
    uint64_t low = 0;
    uint64_t high = 0;

    memcpy(&low, first, sizeof low);
    memcpy(&high, second, sizeof high);
    return (Quad)(Pairs){low, high};
}

/* Four of the eight pixels of two quads, by their numbers. */
#ifdef __clang__
#define QUAD_PICK(a, b, ...) __builtin_shufflevector((a), (b), __VA_ARGS__)
#else
#define QUAD_PICK(a, b, ...) __builtin_shuffle((a), (b), (Quad){__VA_ARGS__})
#endif

static inline void quad_store(Color *colors, Quad quad)
{
    memcpy(colors, &quad, sizeof quad);
}

/* Each pixel's number, in both of its lanes. */
static inline Lanes lanes_of(Quad numbers)
{
    return (Lanes)(numbers | numbers << 16);
}

/* Multiplies the low and the high channel of each lane by so many 256ths. */
static inline Quad quad_scaled(Quad quad, Lanes low, Lanes high)
{
    const Lanes lanes = (Lanes)quad;

    return (Quad)((lanes & 0xff) * low >> 8 | ((lanes >> 8) * high & 0xff00));
}

static inline Quad quad_tinted(Quad quad, Quad tint)
{
    return quad_scaled(quad, ((Lanes)tint & 0xff) + 1, ((Lanes)tint >> 8) + 1);
}

static inline Quad quad_over(Quad top, Quad bottom)
{
    const Lanes showing = 256 - lanes_of(top >> 24);

    return top + quad_scaled(bottom, showing, showing);
}

#ifdef __x86_64__
/* quad_over for two quads at once, on a processor with AVX2. Returns how many pixels it did. */
__attribute__((target("avx2"))) static inline int32_t blend_quad_pairs(Color *to, const Color *from,
                                                                       int32_t count)
{
    typedef uint32_t Pair __attribute__((vector_size(32)));
    typedef uint16_t PairLanes __attribute__((vector_size(32)));
    int32_t done = 0;

    for (; done + 2 * QUAD <= count; done += 2 * QUAD) {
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
static inline Quad quad_between(Quad from, Quad to, Lanes share)
{
    const Lanes a = (Lanes)from;
    const Lanes b = (Lanes)to;
    const Lanes rest = 256 - share;

    return (Quad)(((a & 0xff) * rest + (b & 0xff) * share) >> 8 |
                  (((a >> 8) * rest + (b >> 8) * share) & 0xff00));
}

#endif
