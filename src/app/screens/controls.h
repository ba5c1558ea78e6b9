/* Remapping one device: a row for each action, and a column for each of its slots. */
#ifndef APP_SCREENS_CONTROLS_H
#define APP_SCREENS_CONTROLS_H

#include "app/screen.h"

Screen *controls_screen(Device device);

#endif
