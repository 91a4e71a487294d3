#include "draw/formula_lines.hpp"
#include "platform/failure.hpp"
#include "support/catch.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <limits>

namespace graze::viewer {
namespace {

std::string plain(const std::string& markup) {
    return plainText(parseFormula(markup));
}

std::string mistakeIn(const std::string& markup) {
    try {
        parseFormula(markup);
    } catch (const Failure& failure) {
        const std::string message = failure.what();
        return message.substr(0, message.find(" of \""));
    }
    return "";
}

double halfSizeEach(std::string_view text, Lettering lettering) {
    double width = 0;
    for (; !text.empty(); takeCodePoint(text)) {
        width += lettering.size / 2;
    }
    return width;
}

const FormulaStyle style{16, Color(1), halfSizeEach, [](std::string_view) { return Color(0.5F); }};

const FormulaBox::Run& runOf(const FormulaBox& box, std::string_view text) {
    const auto found = std::ranges::find(box.runs, text, &FormulaBox::Run::text);
    REQUIRE(found != box.runs.end());
    return *found;
}

TEST_CASE("formulas read well as plain text", "[formula]") {
    CHECK(plain(R"(t=\frac{(p-a)\cdot d}{\norm{d}^2})") == "t = ((p − a) · d) / ‖d‖²");
    CHECK(plain(R"(-x \le \sqrt{b^2-4ac})") == "−x ≤ √(b² − 4ac)");
    CHECK(plain(R"(t_{\text{in}} = \max(t_0, -1) \in [0,\infty))") == "t_in = max(t₀, −1) ∈ [0, ∞)");
    CHECK(plain(R"(\frac12 \left(a\right))") == "(1 / 2) (a)");
    CHECK(plainText(parseProse(R"(It costs \$2, and $x^2$.)")) == "It costs $2, and x².");
}

TEST_CASE("everyday TeX is understood", "[formula]") {
    CHECK(plain(R"(\forall x \in \mathbb{R}^3 \exists y \Rightarrow \langle x, y \rangle)") ==
          "∀x ∈ ℝ³∃y ⇒ ⟨x, y⟩");
    CHECK(plain(R"(\operatorname{proj} \overline{AB}, \partial M, A^\top, 1 \dots n)") ==
          "proj AB, ∂M, A^⊤, 1…n");
    CHECK(plain(R"(\begin{pmatrix} 1 & 2 \\ 3 & \frac{4}{5} \\ \end{pmatrix})") == "(1, 2; 3, 4 / 5)");
    CHECK(mistakeIn(R"(\begin{pmatrix} 1 \end{bmatrix})") ==
          R"(no \end{pmatrix} for the \begin at character 1)");
    CHECK(mistakeIn(R"(\langle a)") == R"(no \rangle for the \langle at character 1)");
    CHECK(mistakeIn(R"(a \rangle)") == R"(unexpected \rangle at character 3)");

    const FormulaBox box = layOutFormula(
        parseFormula(
            R"(\mathbf{n} \boldsymbol\alpha \mathrm{d} x \begin{pmatrix} 1 & 222 \\ 333 & 4 \end{pmatrix})"),
        style, 300);
    CHECK((runOf(box, "n").lettering.bold && !runOf(box, "n").lettering.slanted));
    CHECK((runOf(box, "α").lettering.bold && runOf(box, "α").lettering.slanted));
    CHECK((!runOf(box, "d").lettering.slanted && runOf(box, "x").lettering.slanted));
    CHECK(glm::distance(runOf(box, "1").at, runOf(box, "333").at + Pixel(8, -1.1 * 16)) < 1e-9);
    CHECK((runOf(box, "1").at.y < runOf(box, "x").at.y && runOf(box, "4").at.y > runOf(box, "x").at.y));
}

TEST_CASE("a label has subscripts and formulas, and any other text stays as it is", "[formula]") {
    CHECK(plainText(parseLabel("P_1 to α_{12}")) == "P₁ to α₁₂");
    CHECK(plainText(parseLabel(R"(normal $\hat{n}_2$)")) == "normal n̂₂");
    for (const std::string name :
         {"left_foot", "b_spline", "x_", "a_b_c", "$5 and $6", "$\\nope$", "$$", "<b>&", ""}) {
        CAPTURE(name);
        CHECK((parseLabel(name).kind == Formula::Kind::Text && parseLabel(name).text == name));
    }
}

TEST_CASE("names and numbers go into markup unharmed", "[formula]") {
    for (const std::string name : {"a}b{", "\\frac", "$x$", "50%_^", "trailing\\", "шар (1"}) {
        CHECK(plain(shapeMarkup(name)) == name);
        CHECK(plainText(parseProse(escapedMarkup(name) + "$" + textMarkup(name) + "$")) == name + name);
    }
    CHECK(plain(numberMarkup(-1.5e-7)) == "−1.5×10⁻⁷");
    CHECK(plain("1 - " + factorMarkup(-2) + "^2") == "1 − (−2)²");
    CHECK(plain(numberMarkup(-std::numeric_limits<double>::infinity())) == "−∞");
}

TEST_CASE("bad markup is reported with its place", "[formula]") {
    CHECK(mistakeIn("ε + \\frac{a") == "unclosed { at character 10");
    CHECK(mistakeIn("a)") == "unexpected ) at character 2");
    CHECK(mistakeIn("x^") == "missing argument at character 3");
    CHECK(mistakeIn("x^1^2") == "a second ^ at character 4");
    CHECK(mistakeIn("\\sqrtt{x}") == "unknown command \\sqrtt (did you mean \"sqrt\"?) at character 1");
    CHECK(mistakeIn(std::string(100000, '{')) == "more than 24 levels of nesting at character 25");
    CHECK_THROWS_AS(parseProse("one $x"), Failure);
}

TEST_CASE("fractions stack, scripts shrink and colours are looked up", "[formula]") {
    const FormulaBox box = layOutFormula(parseFormula(R"(x^2 = \frac{\color{ball}{a}}{b})"), style, 300);
    CHECK(runOf(box, "a").at.y < runOf(box, "x").at.y);
    CHECK(runOf(box, "b").at.y > runOf(box, "x").at.y);
    CHECK(runOf(box, "2").lettering.size == 12);
    CHECK(runOf(box, "a").color == Color(0.5F));
    CHECK(runOf(box, "b").color == Color(1));
}

TEST_CASE("a long formula breaks at a relation and lines it up", "[formula]") {
    const FormulaBox box = layOutFormula(parseFormula("d = 1111 + 2222 + 3333 < 4444 + 5555"), style, 200);
    CHECK(runOf(box, "3333").at.y == runOf(box, "d").at.y);
    CHECK(runOf(box, "<").at.y > runOf(box, "d").at.y);
    CHECK(runOf(box, "<").at.x == runOf(box, "=").at.x);
}

TEST_CASE("nothing sticks out of a narrow panel", "[formula]") {
    const std::string sum = "1111 + 2222 + 3333 + 4444 + 5555 + 6666";
    const std::string markup = "x = \\frac{\\sqrt{" + sum + "}}{\\norm{" + sum + "}^2} + y_{" + sum + "}" +
                               shapeMarkup(std::string(80, 'n'));
    for (const double width : {60.0, 150.0, 296.0}) {
        CHECK(layOutFormula(parseFormula(markup), style, width).width <= width);
        CHECK(layOutProse(parseProse("So $" + markup + "$, at last."), style, width).width <= width);
    }
}

} // namespace
} // namespace graze::viewer
