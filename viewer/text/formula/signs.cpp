#include "text/formula/signs.hpp"

#include <array>

namespace graze::viewer {
namespace {

using enum Formula::Kind;

// clang-format off
constexpr auto allSigns = std::to_array<FormulaSign>({
    {"", "+", Operator}, {"", "−", Operator}, {"cdot", "·", Operator}, {"times", "×", Operator},
    {"pm", "±", Operator}, {"mp", "∓", Operator}, {"div", "÷", Operator}, {"cap", "∩", Operator},
    {"cup", "∪", Operator}, {"circ", "∘", Operator}, {"oplus", "⊕", Operator}, {"ominus", "⊖", Operator},
    {"otimes", "⊗", Operator}, {"setminus", "∖", Operator}, {"land", "∧", Operator},
    {"wedge", "∧", Operator}, {"lor", "∨", Operator}, {"vee", "∨", Operator},
    {"", "=", Relation}, {"", "<", Relation}, {"", ">", Relation}, {"le", "≤", Relation},
    {"ge", "≥", Relation}, {"ne", "≠", Relation}, {"leq", "≤", Relation}, {"geq", "≥", Relation},
    {"neq", "≠", Relation}, {"ll", "≪", Relation}, {"gg", "≫", Relation}, {"approx", "≈", Relation},
    {"equiv", "≡", Relation}, {"sim", "∼", Relation}, {"cong", "≅", Relation}, {"propto", "∝", Relation},
    {"in", "∈", Relation}, {"notin", "∉", Relation}, {"subset", "⊂", Relation},
    {"subseteq", "⊆", Relation}, {"to", "→", Relation}, {"rightarrow", "→", Relation},
    {"leftarrow", "←", Relation}, {"gets", "←", Relation}, {"mapsto", "↦", Relation},
    {"implies", "⇒", Relation}, {"Rightarrow", "⇒", Relation}, {"Leftarrow", "⇐", Relation},
    {"iff", "⇔", Relation}, {"Leftrightarrow", "⇔", Relation}, {"perp", "⊥", Relation},
    {"parallel", "∥", Relation}, {"mid", "∣", Relation},
    {"", ",", Comma}, {"", ";", Comma},
    {"infty", "∞", Text}, {"ldots", "…", Text}, {"dots", "…", Text}, {"cdots", "⋯", Text},
    {"vdots", "⋮", Text}, {"ddots", "⋱", Text}, {"partial", "∂", Text}, {"nabla", "∇", Text},
    {"top", "⊤", Text}, {"forall", "∀", Text}, {"exists", "∃", Text}, {"neg", "¬", Text},
    {"emptyset", "∅", Text}, {"angle", "∠", Text}, {"triangle", "△", Text}, {"degree", "°", Text},
    {"prime", "′", Text}, {"ell", "ℓ", Text}, {"lvert", "|", Text}, {"rvert", "|", Text},
    {"lVert", "‖", Text}, {"rVert", "‖", Text}, {"Gamma", "Γ", Text}, {"Delta", "Δ", Text},
    {"Theta", "Θ", Text}, {"Lambda", "Λ", Text}, {"Pi", "Π", Text}, {"Sigma", "Σ", Text},
    {"Phi", "Φ", Text}, {"Psi", "Ψ", Text}, {"Omega", "Ω", Text},
    {"sum", "∑", Function}, {"prod", "∏", Function}, {"int", "∫", Function}, {"min", "min", Function},
    {"max", "max", Function}, {"clamp", "clamp", Function}, {"det", "det", Function},
    {"sign", "sign", Function}, {"sin", "sin", Function}, {"cos", "cos", Function},
    {"tan", "tan", Function}, {"arcsin", "arcsin", Function}, {"arccos", "arccos", Function},
    {"arctan", "arctan", Function}, {"exp", "exp", Function}, {"ln", "ln", Function},
    {"log", "log", Function}, {"lim", "lim", Function}, {"inf", "inf", Function},
    {"sup", "sup", Function}, {"arg", "arg", Function}, {"dim", "dim", Function},
    {"alpha", "α", Variable}, {"beta", "β", Variable}, {"gamma", "γ", Variable}, {"delta", "δ", Variable},
    {"epsilon", "ε", Variable}, {"varepsilon", "ε", Variable}, {"zeta", "ζ", Variable},
    {"eta", "η", Variable}, {"theta", "θ", Variable}, {"kappa", "κ", Variable}, {"lambda", "λ", Variable},
    {"mu", "μ", Variable}, {"nu", "ν", Variable}, {"xi", "ξ", Variable}, {"pi", "π", Variable},
    {"rho", "ρ", Variable}, {"sigma", "σ", Variable}, {"tau", "τ", Variable}, {"phi", "φ", Variable},
    {"varphi", "φ", Variable}, {"chi", "χ", Variable}, {"psi", "ψ", Variable}, {"omega", "ω", Variable},
    {",", " ", Space}, {" ", " ", Space}, {";", " ", Space}, {":", " ", Space}, {"!", "", Space},
    {"quad", "    ", Space}, {"qquad", "        ", Space},
    {"\\", "", LineBreak},
    {"{", "{", Text}, {"}", "}", Text}, {"$", "$", Text}, {"%", "%", Text}, {"_", "_", Text},
    {"&", "&", Text}, {"|", "‖", Text}});
// clang-format on

} // namespace

std::span<const FormulaSign> formulaSigns() {
    return allSigns;
}

} // namespace graze::viewer
