/* Everything that a player can tell the simulation. Replay files store these values. */
#ifndef SIM_BUTTONS_H
#define SIM_BUTTONS_H

#include <stdint.h>

enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_JUMP = 1 << 4,
    BUTTON_FIRE = 1 << 5,
    BUTTON_RETRY = 1 << 6,
    BUTTON_THROW = 1 << 7,
    BUTTON_COUNT = 8,

    /* Assists are held like buttons, so a replay records each change. */
    ASSIST_INVINCIBLE = 1 << 8,    /* No damage. A pit, a crush or molten metal still kills. */
    ASSIST_ENDLESS_ROTOR = 1 << 9, /* The rotor is always full. */
    ASSIST_AIM = 1 << 10,          /* Under `flight`, every heliboy and rotor is generous. */
    ASSISTS = ASSIST_INVINCIBLE | ASSIST_ENDLESS_ROTOR | ASSIST_AIM
};

typedef uint16_t Buttons;

/* Buttons that are held for a while. */
typedef struct Hold {
    int32_t ticks;
    Buttons buttons;
} Hold;

#endif
