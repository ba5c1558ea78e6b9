#include "app/frame_meter.h"

enum { LEFT = 12, TOP = 54, BAR_WIDTH = 2, GRAPH_HEIGHT = 34, PIXELS_PER_MILLISECOND = 2 };

void frame_meter_add(FrameMeter *meter, int64_t start, int64_t end)
{
    meter->work[meter->next] = (float)(end - start) / 1e6F;
    meter->interval[meter->next] =
        meter->last_start ? (float)(start - meter->last_start) / 1e6F : 0;
    meter->last_start = start;
    meter->next = (meter->next + 1) % METER_FRAMES;
}

void frame_meter_draw(const FrameMeter *meter, const Ui *ui)
{
    float work = 0;
    float worst = 0;
    float elapsed = 0;
    int32_t frames = 0;
    char text[64];

    canvas_fill(ui->canvas, (Area){LEFT, TOP, METER_FRAMES * BAR_WIDTH, GRAPH_HEIGHT + 26},
                COLOR_INK);
    for (int32_t i = 0; i < METER_FRAMES; i++) {
        const int32_t frame = (meter->next + i) % METER_FRAMES;
        const float height = SDL_min(1 + meter->work[frame] * PIXELS_PER_MILLISECOND, GRAPH_HEIGHT);

        work += meter->work[frame];
        worst = SDL_max(worst, meter->work[frame]);
        elapsed += meter->interval[frame];
        frames += meter->interval[frame] > 0;
        canvas_fill(ui->canvas,
                    (Area){(float)(LEFT + i * BAR_WIDTH), TOP + 26 + GRAPH_HEIGHT - height,
                           BAR_WIDTH, height},
                    height < GRAPH_HEIGHT ? COLOR_GREEN : COLOR_PINK);
    }
    (void)snprintf(text, sizeof text, "%.0f fps  %.1f ms  worst %.1f",
                   frames ? 1000.0 * frames / elapsed : 0.0, frames ? work / (float)frames : 0.0,
                   worst);
    font_draw(ui->canvas, &ui->small, LEFT + 6, TOP + 13, ALIGN_LEFT, COLOR_WHITE, text);
}
