/* Output for the device in use: the labels of prompts, and rumble. */
#include "app/input/input.h"

#include <stdio.h>

#include "app/input/pad.h"
#include "ui/ui.h"

static void add_prompt(Prompts *prompts, const char *name, ControlText label)
{
    Prompt *prompt = &prompts->items[prompts->count++];

    prompt->name = name;
    snprintf(prompt->label, sizeof prompt->label, "%s", label.text);
}

void input_prompts(const Input *input, Prompts *prompts)
{
    const PadFamily family = input->pads[input->last_pad].family;
    const bool pad = input->device == DEVICE_PAD;
    const Control accept = pad ? CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_A) : SDL_SCANCODE_RETURN;
    const Control back = pad ? CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_B) : SDL_SCANCODE_ESCAPE;

    prompts->count = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Control control = bindings_first(input->bindings, input->device, action);

        add_prompt(prompts, action_name(action), input_label(input, control));
    }
    add_prompt(prompts, "accept", control_label(accept, family));
    add_prompt(prompts, "back", control_label(back, family));
    add_prompt(prompts, "skip", control_label(pad ? SKIP_BUTTON : SKIP_KEY, family));
}

ControlText input_label(const Input *input, Control control)
{
    const Pad *pad = &input->pads[input->last_pad];

    return control_label(pad_lettered(pad, control), pad->family);
}

bool input_has_pad(const Input *input)
{
    for (int32_t i = 0; i < PAD_LIMIT; i++) {
        if (input->pads[i].controller)
            return true;
    }
    return false;
}

void input_rumble(Input *input, float strength, int32_t milliseconds)
{
    SDL_GameController *pad = input->pads[input->last_pad].controller;
    const Uint16 speed = (Uint16)(SDL_clamp(strength, 0.0F, 1.0F) * UINT16_MAX);

    if (pad && input->rumble && input->device == DEVICE_PAD && milliseconds > 0)
        SDL_GameControllerRumble(pad, speed, speed, (Uint32)milliseconds);
}
