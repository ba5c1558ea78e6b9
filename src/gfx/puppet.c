#include "gfx/puppet.h"

#include <math.h>

static const SheetFrame *frame_of(const Puppet *puppet)
{
    return &puppet->art->sheet->frames[puppet->animator.animation][puppet->animator.step];
}

/* Its own frame, if the next has another number of pieces. */
static const SheetFrame *frame_ahead(const Puppet *puppet)
{
    const Sheet *sheet = puppet->art->sheet;
    Animator ahead = puppet->animator;

    ahead.rate = RATE_NORMAL;
    ahead.time = 0;
    animator_advance(&ahead, &sheet->set, animator_step(&ahead, &sheet->set)->duration, NULL);

    const SheetFrame *next = &sheet->frames[ahead.animation][ahead.step];
    return next->piece_count == frame_of(puppet)->piece_count ? next : frame_of(puppet);
}

static float eased_share(const Puppet *puppet)
{
    const float time = (float)puppet->animator.time + puppet->blend * TIME_PER_TICK;
    const float share = fminf(
        time / (float)animator_step(&puppet->animator, &puppet->art->sheet->set)->duration, 1);

    return share * share * (3 - 2 * share);
}

SheetPiece puppet_piece(const Puppet *puppet, int32_t index)
{
    const SheetFrame *frame = frame_of(puppet);
    const SheetPiece *to = &frame_ahead(puppet)->pieces[index];
    const float share = eased_share(puppet);
    SheetPiece piece = frame->pieces[index];

    piece.x = (piece.x + (to->x - piece.x) * share) * frame->zoom * (float)puppet->facing;
    piece.y = (piece.y + (to->y - piece.y) * share) * frame->zoom;
    piece.degrees = (piece.degrees + (to->degrees - piece.degrees) * share) * (float)puppet->facing;
    piece.size += (to->size - piece.size) * share;
    return piece;
}

void puppet_draw(const Canvas *canvas, const Puppet *puppet, float x, float y, Style style)
{
    for (int32_t i = 0; i < frame_of(puppet)->piece_count; i++) {
        const SheetPiece piece = puppet_piece(puppet, i);

        if (piece.size > 0)
            sprite_draw_styled(canvas,
                               sheet_art_at(puppet->art, piece.animations[puppet->damage_stage],
                                            puppet->ticks, puppet->facing),
                               x + piece.x, y + piece.y,
                               (Style){style.tint, piece.size - 1, piece.size - 1, piece.degrees,
                                       .flash = style.flash});
    }
}
