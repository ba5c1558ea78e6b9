#include "sim/deck.h"

Box deck_reach(const Spawn *spawn, Box travel)
{
    return box_grown(travel, ((const DeckFigures *)spawn->figures)->width * CELL / 2, CELL);
}

Box deck_track_reach(const Spawn *spawn)
{
    const Point offset = deck_offset(spawn);
    const Box post = {spawn->x, spawn->y, spawn->x, spawn->y};

    return deck_reach(spawn, spawn->path ? spawn->reach
                                         : box_union(post, box_moved(post, offset.x, offset.y)));
}

int32_t deck_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    /* Its reach has a margin above and below where its rider's feet go. */
    aids[0] = (Aid){AID_LIFT, spawn->reach, JUMP_ROWS, NO_ROTOR};
    aids[0].area.top += spawn->path ? CELL : 0;
    aids[0].area.bottom -= CELL;
    return 1;
}

void deck_place(Actor *actor, Point place)
{
    actor->body.x = place.x;
    actor->body.y = place.y;
}

static void add(Sim *sim, Deck deck)
{
    if (sim->deck_count < DECK_LIMIT)
        sim->decks[sim->deck_count++] = deck;
}

void deck_move(Sim *sim, Actor *actor, Point place)
{
    const Fixed half = deck_width(sim->level, actor) * CELL / 2;
    Body *body = &actor->body;

    body->vx = place.x - body->x;
    body->vy = place.y - body->y;
    deck_place(actor, place);
    add(sim, (Deck){{body->x - half, body->y, body->x + half, body->y}, body->vx, body->vy, false});
}

void deck_add_surface(Sim *sim, Box top)
{
    add(sim, (Deck){top, 0, 0, false});
}

void deck_add_block(Sim *sim, Box box, Fixed dx, Fixed dy)
{
    add(sim, (Deck){box, dx, dy, true});
    sim->has_blocks = true;
}
