/* Every move that a search has kept. A node holds only its parent and its move. A bounded number of
 * snapshots stand in for the worlds, and the rest are played again from the nearest one. */
#ifndef SOLVER_TREE_H
#define SOLVER_TREE_H

#include "sim/world.h"
#include "solver/route.h"

enum { TREE_ROOT = 0 };

typedef struct Node {
    int32_t parent;
    int32_t snapshot; /* The slot that it last had, which another may have taken since. */
    uint16_t ticks;
    Buttons buttons;
    uint8_t generation; /* Its depth, modulo the spacing of lasting snapshots. */

    /* The search's own notes. */
    uint8_t hits;
    bool is_expanded;
    uint8_t opening;
    int32_t lasted; /* Ticks for which it has outlasted a boss's guard. */
    int32_t cost, estimate, leg;
    uint32_t place;
} Node;

/* A ring of snapshots: the newest replaces the oldest. */
typedef struct Ring {
    int32_t first, size, next;
} Ring;

typedef struct Tree {
    const Level *level;
    World root;
    Node *nodes;
    int32_t count, capacity;
    World *snapshots;
    int32_t *owners; /* The node in each slot. */
    Ring recent, lasting;
} Tree;

/* Starts with the root alone. False when memory runs out. tree_free must follow either way. */
bool tree_start(Tree *tree, const Level *level, const World *root, int32_t snapshot_limit);
void tree_free(Tree *tree);

/* Returns the new node's number, or -1 when memory runs out. */
int32_t tree_add(Tree *tree, Node node);
/* The world that a node's move leads to. */
void tree_world(Tree *tree, int32_t node, World *world);
/* From the root to a node. False when memory runs out. */
bool tree_route(const Tree *tree, int32_t node, Route *route);

#endif
