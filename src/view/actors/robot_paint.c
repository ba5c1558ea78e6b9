#include "view/actors/robot_paint.h"

#include "content/campaign.h"

bool robot_takes_paint(Roots roots, const Sheet *sheet)
{
    return campaign_root_of(roots, sheet->path, 0) == 0 &&
           campaign_root_of(roots, sheet->frames[0][0].image->path, 0) == 0;
}

const Sheet *robot_painted(SpriteSet *sprite_set, Roots roots, const Sheet *sheet, Paint paint)
{
    return paint.body && robot_takes_paint(roots, sheet)
               ? sheet_variant(sprite_set, sheet, 1, paint)
               : sheet;
}
