/* This program's own unpackers take the place of the libraries', and have no memory. */
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "support/maps.h"

static int start_status;

int inflateInit2_(z_streamp strm, int windowBits, const char *version, int stream_size)
{
    return start_status;
}

int inflate(z_streamp strm, int flush)
{
    return Z_MEM_ERROR;
}

size_t ZSTD_decompress(void *dst, size_t dstCapacity, const void *src, size_t compressedSize)
{
    return (size_t)-ZSTD_error_memory_allocation;
}

static void assert_out_of_memory(const char *compression)
{
    const LoadedMap *map = map_load_tmx(
        "",
        test_format(TMX_TILESET "<layer name='ground' width='4' height='2'>"
                                "<data encoding='base64' compression='%s'>AQAAAA==</data></layer>",
                    compression));

    assert_refused(map, "map.tmx:2: error: out of memory");
    assert_lacks(map->diag->text, "damaged");
}

static void a_lack_of_memory_is_not_taken_for_damage(void **state)
{
    start_status = Z_MEM_ERROR;
    assert_out_of_memory("zlib");
    start_status = Z_OK;
    assert_out_of_memory("gzip");
    assert_out_of_memory("zstd");
}

int main(void)
{
    return RUN_TESTS(TEST(a_lack_of_memory_is_not_taken_for_damage));
}
