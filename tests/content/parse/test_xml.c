#include <string.h>

#include "content/parse/xml.h"
#include "support/test.h"

static const XmlNode *load(Diagnostics *diag, const char *text)
{
    Loader loader = {.arena = test_arena(), .diag = diag};

    return xml_load(&loader, test_arena(), scratch_write("a.xml", text));
}

static const XmlNode *tree(const char *text)
{
    Diagnostics *diag = test_diag();
    const XmlNode *root = load(diag, text);

    assert_no_messages(diag);
    assert_non_null(root);
    return root;
}

static const char *refusal(const char *text)
{
    Diagnostics *diag = test_diag();

    assert_null(load(diag, text));
    assert_int_equal(diag->errors, 1);
    return diag->text;
}

static const char *repeated(const char *piece, size_t count)
{
    const size_t length = strlen(piece);
    char *text = arena_alloc(test_arena(), count * length + 1, 1);

    assert_non_null(text);
    for (size_t i = 0; i < count * length; i++)
        text[i] = piece[i % length];
    return text;
}

static void elements_keep_their_order_lines_and_text(void **state)
{
    const XmlNode *map =
        tree("<map>\r\n<Layer ID='1'/>\r\n<data>1,\r\n2&amp;<![CDATA[<]]></data></map>");
    const XmlNode *layer = xml_child(map, "layer");

    assert_ptr_equal(layer, map->children);
    assert_string_equal(xml_attribute(layer, "id"), "1");
    assert_null(xml_attribute(layer, "name"));
    assert_string_equal(layer->text, "");
    assert_string_equal(layer->next->text, "1,\n2&<");
    assert_int_equal(layer->next->place.line, 3);
    assert_null(layer->next->next);
    assert_null(xml_child(map, "tileset"));
}

static void the_declared_encoding_does_not_garble_the_text(void **state)
{
    assert_string_equal(tree("<?xml version='1.0' encoding='UTF-16'?><a>é</a>")->text, "é");
    assert_string_equal(tree("<?xml version='1.0' encoding='ISO-8859-1'?><a>\xe9</a>")->text, "é");
}

static void blank_lines_may_come_before_the_declaration(void **state)
{
    assert_int_equal(tree("\n \n<?xml version='1.0'?>\n<a/>")->place.line, 4);
}

static void broken_xml_gets_its_line_and_cause(void **state)
{
    assert_contains(refusal("<a>\n<b>\n</a>"),
                    "a.xml:3: error: bad XML: <b> on line 2 is not closed");
    assert_contains(refusal("<a>\n<b/>"), "<a> on line 1 is not closed");
    assert_contains(refusal("<a>\n<b x=1/></a>"), "a.xml:2: error: bad XML at column 6");
    assert_contains(refusal(""), "empty");
}

static void declarations_are_refused_but_an_old_tiled_doctype_is_not(void **state)
{
    assert_contains(refusal("<!DOCTYPE a [<!ENTITY b 'bb'>]><a>&b;</a>"), "entity");
    assert_contains(refusal("<!DOCTYPE a SYSTEM 'map.dtd'><a>&b;</a>"), "&b; is unknown");
    assert_string_equal(tree("<!DOCTYPE map SYSTEM 'map.dtd'><map/>")->name, "map");
}

static void an_unknown_entity_is_not_dropped_from_an_attribute(void **state)
{
    const XmlNode *root = tree("<!DOCTYPE a SYSTEM 'map.dtd'><a b='&lt;&#65;&amp;c;'/>");

    assert_string_equal(xml_attribute(root, "b"), "<A&c;");
    assert_contains(refusal("<!DOCTYPE a SYSTEM 'map.dtd'><a><b c='1&d;0'/></a>"),
                    "&d; is unknown");
    assert_contains(refusal("<a b='1&d;0'/>"), "undefined entity");
}

static void nesting_stops_at_the_limit(void **state)
{
    const char *deepest =
        test_format("%s%s", repeated("<a>", NESTING_LIMIT), repeated("</a>", NESTING_LIMIT));

    assert_non_null(tree(deepest)->children);
    assert_contains(refusal(test_format("<a>%s</a>", deepest)), "limit of 64");
}

static void tiny_elements_take_a_bounded_multiple_of_the_file(void **state)
{
    enum { FILE_SIZE = 1 << 20 };
    const char *text = test_format("<a>%s</a>", repeated("<b/>", FILE_SIZE / 4));
    const size_t before = test_arena()->size;

    assert_non_null(tree(text)->children);
    assert_true(test_arena()->size - before < 32 * FILE_SIZE);
}

static void attributes_are_read_or_reported(void **state)
{
    const XmlNode *node = tree("<a whole=' 7' real='1.5' comma='1,5' on='True' off='0'/>");
    Diagnostics *diag = test_diag();

    assert_int_equal(xml_integer(diag, node, "whole", 0, 0, 7), 7);
    assert_int_equal(xml_integer(diag, node, "absent", 3, 0, 7), 3);
    assert_true(xml_real(diag, node, "real", 0, 0, 2) == 1.5);
    assert_true(xml_flag(diag, node, "on", false));
    assert_false(xml_flag(diag, node, "off", true));
    assert_no_messages(diag);

    assert_int_equal(xml_integer(diag, node, "whole", 1, 0, 6), 1);
    assert_message(diag, "a.xml:1: error: <a> has whole=\" 7\"; give a whole number from 0 to 6");
    assert_true(xml_real(diag, node, "comma", 2, 0, 9) == 2);
    assert_message(diag, "with a point and no comma");
    assert_true(xml_flag(diag, node, "real", true));
    assert_int_equal(diag->errors, 3);
}

int main(void)
{
    return RUN_TESTS(
        TEST(elements_keep_their_order_lines_and_text),
        TEST(the_declared_encoding_does_not_garble_the_text),
        TEST(blank_lines_may_come_before_the_declaration), TEST(broken_xml_gets_its_line_and_cause),
        TEST(declarations_are_refused_but_an_old_tiled_doctype_is_not),
        TEST(an_unknown_entity_is_not_dropped_from_an_attribute), TEST(nesting_stops_at_the_limit),
        TEST(tiny_elements_take_a_bounded_multiple_of_the_file),
        TEST(attributes_are_read_or_reported));
}
