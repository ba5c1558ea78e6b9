/* The cells of a tile layer, in each way that Tiled stores them: XML elements, CSV, and base64
 * that is plain or compressed with zlib, gzip or zstd. */
#ifndef CONTENT_TILED_CELL_DATA_H
#define CONTENT_TILED_CELL_DATA_H

#include "content/parse/xml.h"

typedef enum Encoding { ENCODING_XML, ENCODING_CSV, ENCODING_BASE64 } Encoding;

typedef enum Compression {
    COMPRESSION_NONE,
    COMPRESSION_ZLIB,
    COMPRESSION_GZIP,
    COMPRESSION_ZSTD
} Compression;

typedef struct CellFormat {
    Diagnostics *diag;
    const XmlNode *layer; /* Named in error messages. */
    Encoding encoding;
    Compression compression;
} CellFormat;

bool cell_format_read(Diagnostics *diag, const XmlNode *layer, const XmlNode *data,
                      CellFormat *format);

/* Reads exactly `count` gids from a <data> or a <chunk>. More or fewer is an error, and no more
 * than `count` are ever unpacked. */
bool cell_data_read(const CellFormat *format, const XmlNode *holder, uint32_t *gids, size_t count);

#endif
