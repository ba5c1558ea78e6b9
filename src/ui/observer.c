#include "ui/observer.h"

static Observer *current;

void observer_set(Observer *observer)
{
    current = observer;
}

void observer_tell(const Canvas *canvas, Drawn drawn)
{
    if (!current)
        return;

    const Area seen = canvas_area(canvas);
    drawn.area.x -= seen.x;
    drawn.area.y -= seen.y;
    current(drawn);
}
