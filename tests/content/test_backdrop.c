#include "content/backdrop.h"
#include "support/pack.h"

static bool load(Loader *loader, const char *json, Backdrop *backdrop)
{
    pack_picture("backdrops/sky.bmp", 8, 8);
    pack_picture("sprites/mill.bmp", 8, 8);
    pack_write("sprites/mill.xml", "<animations><animation name='still' image='mill.bmp'>"
                                   "<framerect/></animation><animation name='turn' "
                                   "image='mill.bmp'><framerect/></animation></animations>");
    return backdrop_load(loader, pack_write("backdrops/mine.json", json), backdrop);
}

static void a_layer_needs_only_an_image(void **state)
{
    Backdrop backdrop;

    assert_true(load(pack_loader(), "{'layers': [{'image': 'sky.bmp'}]}", &backdrop));
    assert_int_equal(backdrop.light, COLOR_WHITE);
    assert_null(backdrop.motes);
    assert_int_equal(backdrop.layers[0].image->width, 8);
    assert_int_equal(backdrop.layers[0].below, 0);
    assert_true(backdrop.layers[0].parallax_x == 0);
}

static void everything_else_is_read(void **state)
{
    Backdrop backdrop;
    assert_true(load(pack_loader(),
                     "{'light': '#FFeedd', 'pit': '#000000', 'motes': 'leaf', 'layers': ["
                     "{'image': 'sky.bmp', 'y': 12, 'parallax': [0.5, 0.25], 'drift': -4,"
                     "'below': '#102030', 'sprites': [{'sheet': 'mill'},"
                     "{'sheet': 'mill', 'animation': 'turn', 'x': 3, 'y': 4}]}]}",
                     &backdrop));
    const BackdropLayer *layer = &backdrop.layers[0];

    assert_int_equal(backdrop.light, 0xffffeedd);
    assert_int_equal(backdrop.pit, 0xff000000);
    assert_string_equal(backdrop.motes, "leaf");
    assert_true(layer->y == 12 && layer->drift == -4);
    assert_true(layer->parallax_x == 0.5F && layer->parallax_y == 0.25F);
    assert_int_equal(layer->below, 0xff102030);
    assert_ptr_equal(layer->sprites[0].sheet, layer->sprites[1].sheet);
    assert_int_equal(layer->sprites[1].animation, 1);
    assert_true(layer->sprites[1].x == 3 && layer->sprites[1].y == 4);
}

static void one_pass_reports_every_problem(void **state)
{
    Loader *loader = pack_loader();
    Backdrop backdrop;

    assert_false(load(loader,
                      "{'light': 'red', 'layers': [{'paralax': 1}, 3, {'image': 'gone.png',"
                      "'parallax': 0.5, 'sprites': [{'sheet': 'mill', 'animation': 'tunr'}, {}]}]}",
                      &backdrop));
    assert_message(loader->diag, "\"red\", which is not a colour");
    assert_message(loader->diag, "did you mean \"parallax\"");
    assert_message(loader->diag, "layer 1 has no \"image\"");
    assert_message(loader->diag, "layer 2 is not an object");
    assert_message(loader->diag, "cannot find \"gone.png\"");
    assert_message(loader->diag, "\"parallax\" of layer 3 is not two numbers");
    assert_message(loader->diag, "no animation \"tunr\"; did you mean \"turn\"");
    assert_message(loader->diag, "sprite 2 of layer 3 has no \"sheet\"");
}

static void too_many_layers_are_refused(void **state)
{
    Loader *loader = pack_loader();
    Backdrop backdrop;

    assert_false(
        load(loader, test_format("{'layers': [%s {}]}", pack_repeat("{},", 64)), &backdrop));
    assert_message(loader->diag, "\"layers\" has more than 64 items");
}

static void scale_is_image_pixels_to_a_world_pixel(void **state)
{
    Loader *loader = pack_loader();
    Backdrop backdrop;

    assert_true(load(loader,
                     "{'layers': [{'image': 'sky.bmp'}, {'image': 'sky.bmp', 'scale': 2},"
                     "{'image': 'sky.bmp', 'scale': 0.25}]}",
                     &backdrop));
    assert_int_equal(backdrop.layers[0].width, 8);
    assert_int_equal(backdrop.layers[1].width, 4);
    assert_int_equal(backdrop.layers[2].height, 32);
    pack_picture("backdrops/wide.bmp", 200, 2);
    assert_false(load(loader,
                      "{'layers': [{'image': 'sky.bmp', 'scale': 0},"
                      "{'image': 'wide.bmp', 'scale': 0.02}]}",
                      &backdrop));
    assert_message(loader->diag, "\"scale\" of layer 1");
    assert_message(loader->diag, "makes layer 2 10000x100, and the limit is 8192");
}

int main(void)
{
    return RUN_TESTS(TEST(scale_is_image_pixels_to_a_world_pixel),
                     TEST(a_layer_needs_only_an_image), TEST(everything_else_is_read),
                     TEST(one_pass_reports_every_problem), TEST(too_many_layers_are_refused));
}
