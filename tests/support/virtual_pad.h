/* One of SDL's virtual controllers, whose buttons are numbered as SDL_GameControllerButton is. */
#ifndef SUPPORT_VIRTUAL_PAD_H
#define SUPPORT_VIRTUAL_PAD_H

#include <SDL.h>

/* SDL's pad support must have started. The game notices it with the next events. */
SDL_Joystick *virtual_pad_plug_in(void);

#endif
