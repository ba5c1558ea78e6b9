#include "solver/tree.h"

#include <stdlib.h>

/* One generation in this many gets snapshots that last, so no node is far from one. */
enum { LASTING_SPACING = 6, RECENT_LIMIT = 256 };

bool tree_start(Tree *tree, const Level *level, const World *root, int32_t snapshot_limit)
{
    const int32_t recent = int_min(snapshot_limit / 2, RECENT_LIMIT);

    *tree = (Tree){
        .level = level,
        .root = *root,
        .snapshots = malloc((size_t)snapshot_limit * sizeof(World)),
        .owners = calloc((size_t)snapshot_limit, sizeof(int32_t)),
        .recent = {.size = recent},
        .lasting = {.first = recent, .size = snapshot_limit - recent},
    };
    return tree->snapshots && tree->owners && tree_add(tree, (Node){0}) == TREE_ROOT;
}

void tree_free(Tree *tree)
{
    free(tree->nodes);
    free(tree->snapshots);
    free(tree->owners);
}

int32_t tree_add(Tree *tree, Node node)
{
    if (tree->count == tree->capacity) {
        const int32_t capacity = tree->capacity > 0 ? 2 * tree->capacity : 1024;
        Node *nodes = realloc(tree->nodes, (size_t)capacity * sizeof *nodes);

        if (!nodes)
            return -1;
        tree->nodes = nodes;
        tree->capacity = capacity;
    }
    if (tree->count > 0)
        node.generation = (uint8_t)((tree->nodes[node.parent].generation + 1) % LASTING_SPACING);
    tree->nodes[tree->count] = node;
    return tree->count++;
}

static bool has_world(const Tree *tree, int32_t node)
{
    return node == TREE_ROOT || tree->owners[tree->nodes[node].snapshot] == node;
}

static void keep(Tree *tree, int32_t node, const World *world)
{
    Ring *ring = tree->nodes[node].generation == 0 ? &tree->lasting : &tree->recent;
    const int32_t slot = ring->first + ring->next;

    ring->next = (ring->next + 1) % ring->size;
    tree->nodes[node].snapshot = slot;
    tree->owners[slot] = node;
    tree->snapshots[slot] = *world;
}

void tree_world(Tree *tree, int32_t node, World *world)
{
    Node *nodes = tree->nodes;
    int32_t child = TREE_ROOT;
    int32_t at = node;

    /* The path to a snapshot may be any length, so its links are reversed in place and then
     * restored. */
    while (!has_world(tree, at)) {
        const int32_t parent = nodes[at].parent;

        nodes[at].parent = child;
        child = at;
        at = parent;
    }
    *world = at == TREE_ROOT ? tree->root : tree->snapshots[nodes[at].snapshot];
    while (child != TREE_ROOT) {
        const int32_t parent = at;

        at = child;
        child = nodes[at].parent;
        nodes[at].parent = parent;
        for (int32_t tick = 0; tick < nodes[at].ticks; tick++)
            world_step(world, tree->level, nodes[at].buttons, NULL);
        if (at == node || nodes[at].generation == 0)
            keep(tree, at, world);
    }
}

bool tree_route(const Tree *tree, int32_t node, Route *route)
{
    int32_t ticks = 0;

    for (int32_t at = node; at != TREE_ROOT; at = tree->nodes[at].parent)
        ticks += tree->nodes[at].ticks;
    *route = (Route){calloc((size_t)ticks + 1, sizeof(Buttons)), ticks, tree->nodes[node].cost};
    if (!route->inputs) {
        route->ticks = 0;
        return false;
    }
    for (int32_t at = node; at != TREE_ROOT; at = tree->nodes[at].parent) {
        for (int32_t tick = 0; tick < tree->nodes[at].ticks; tick++)
            route->inputs[--ticks] = tree->nodes[at].buttons;
    }
    return true;
}
