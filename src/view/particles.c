#include "view/particles.h"

#include <math.h>

enum { FADE_TICKS = 8, SCORE_TICKS = 40, LOOP_TICKS = 40 };

float particles_random(Particles *particles, float low, float high)
{
    particles->random = particles->random * 1664525U + 1013904223U;
    return low + (high - low) * (float)(particles->random >> 8) / (float)(1 << 24);
}

Particle *particles_add(Particles *particles, const char *effect, float x, float y)
{
    const SheetArt *art = sheet_art_find(particles->effects, effect) >= 0 ? particles->effects
                                                                          : particles->move_effects;
    const int32_t animation = sheet_art_find(art, effect);

    if (animation < 0 || particles->count == PARTICLE_LIMIT)
        return NULL;

    const AnimationSet *set = &art->sheet->set;
    Particle *particle = &particles->items[particles->count++];
    *particle = (Particle){
        .x = x, .y = y, .art = art, .animator = animator_start(animation), .ticks_left = -1};
    if (set->animations[animation].end != ANIMATION_HOLD) {
        const float duration = (float)set->animations[animation].duration;
        animator_seek(&particle->animator, set, (int64_t)particles_random(particles, 0, duration));
        particle->ticks_left = LOOP_TICKS;
    }
    return particle;
}

void particles_burst(Particles *particles, const Burst *burst, float x, float y)
{
    for (int32_t i = 0; i < burst->count; i++) {
        /* Evenly round the circle, so that even a few look like a burst. */
        const float turn = ((float)i + particles_random(particles, 0, 1)) / (float)burst->count;
        const float across = cosf(turn * 2 * (float)PI);
        const float down = sinf(turn * 2 * (float)PI);
        const float strength = particles_random(particles, 0.5F, 1);
        Particle *particle =
            particles_add(particles, burst->effect, x + across * burst->scatter * strength,
                          y + down * burst->scatter * strength);

        if (!particle)
            return;
        particle->vx = across * burst->speed * strength;
        particle->vy = down * burst->speed * strength - burst->lift;
        particle->gravity = burst->gravity;
        particle->drag = 0.03F;
        if (burst->ticks > 0)
            particle->ticks_left = (int32_t)((float)burst->ticks * strength);
    }
}

void particles_add_score(Particles *particles, int32_t points, float x, float y)
{
    if (particles->count < PARTICLE_LIMIT)
        particles->items[particles->count++] = (Particle){.x = x,
                                                          .y = y,
                                                          .vy = -1.8F,
                                                          .drag = 0.06F,
                                                          .ticks_left = SCORE_TICKS,
                                                          .points = points};
}

void particles_step(Particles *particles)
{
    int32_t kept = 0;

    for (int32_t i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];

        particle.vx *= 1 - particle.drag;
        particle.vy = particle.vy * (1 - particle.drag) + particle.gravity;
        particle.x += particle.vx;
        particle.y += particle.vy;
        particle.ticks_left -= particle.ticks_left > 0;
        if (particle.points == 0)
            animator_advance(&particle.animator, &particle.art->sheet->set, TIME_PER_TICK, NULL);
        if (particle.ticks_left != 0 && !particle.animator.finished)
            particles->items[kept++] = particle;
    }
    particles->count = kept;
}

void particles_draw(const Particles *particles, const Ui *ui, float blend)
{
    for (int32_t i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->items[i];
        const float x = particle->x - particle->vx * (1 - blend);
        const float y = particle->y - particle->vy * (1 - blend);
        const float opacity =
            particle->ticks_left < 0 ? 1 : (float)particle->ticks_left / FADE_TICKS;

        if (particle->points != 0) {
            char text[16];
            (void)snprintf(text, sizeof text, "+%d", particle->points);
            font_draw(ui->canvas, &ui->small, x, y, ALIGN_CENTRE, color_faded(COLOR_GOLD, opacity),
                      text);
        } else {
            sprite_draw_styled(
                ui->canvas,
                sheet_art_step(particle->art, particle->animator.animation, particle->animator.step,
                               1),
                x, y,
                (Style){.tint = color_faded(COLOR_WHITE, opacity), .degrees = particle->degrees});
        }
    }
}
