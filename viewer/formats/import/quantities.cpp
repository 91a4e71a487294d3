#include "formats/import/quantities.hpp"

#include "formats/import/lexemes.hpp"
#include "formats/import/numeral.hpp"
#include "formats/import/rows.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

using enum Token::Kind;

/// The words before a value.
struct Lead {
    std::string_view text;
    std::string_view name;
    std::string_view outerName;
    std::string_view lastWord; ///< Not yet known to be a name.
    bool assigned = false;     ///< The last thing read was "=" or ":".

    void include(std::string_view piece) {
        text = text.empty() || piece.data() < text.data() ? piece : spanning(text, piece);
    }
    void settleName() {
        if (!lastWord.empty()) {
            outerName = name.empty() ? outerName : name;
            name = std::exchange(lastWord, {});
        }
    }
};

/// A value alone in brackets takes their name, unless its own says more.
void unwrap(Quantity& inner, const Lead& lead) {
    if (hasWord(inner.name, {"floats"}) || inner.name == "mF32") {
        inner.padded = inner.size() == 4 || inner.padded;
    }
    const bool telling = meaningOf(inner.name, inner.size()) > Meaning::Storage ||
                         (inner.size() == 1 && componentOf(inner.name).axis >= 0);
    if (!lead.name.empty()) {
        inner.outerName = telling ? lead.name : lead.outerName;
        inner.name = telling ? inner.name : std::string(lead.name);
    }
    // The one argument of vec3(0.5) stands for all three.
    const std::vector<std::string> words =
        inner.size() == 1 ? wordsOf(lead.text) : std::vector<std::string>();
    for (std::size_t i = 1; i < words.size() && inner.size() == 1; ++i) {
        if (words[i] == "3" && hasWord(words[i - 1], {"vec", "dvec", "vector", "float"}) && !telling) {
            inner.numerals.assign(3, inner.piece());
        }
    }
    if (inner.size() == 4 && meaningOfType(lead.text, 4) == Meaning::Rotation) {
        inner.meaning = Meaning::Rotation;
        if (hasWord(lead.text, {"xyzw", "bt"})) {
            inner.layout = Convention::Xyzw;
        } else if (lead.text.find("glm::") != std::string_view::npos) {
            inner.layout = Convention::Wxyz;
        }
    }
    inner.type = lead.text.empty() ? inner.type : lead.text;
    inner.group = 0;
}

/// Point or Sphere, but not rayDir.
bool isShapeType(std::string_view word) {
    const auto kind = kindNamedIn(word);
    return kind && (kind == ShapeKind::Point ? word[0] == 'P' : meaningOf(word, 3) == Meaning::Unknown);
}

/// In "min: Point3(...)" the field already has its name.
bool isTypeOfField(std::string_view word, const Lead& lead) {
    const bool mayBeLabel = lead.name.size() == 1; // A: Center(1, 2, 3)
    return lead.assigned && ((isUpper(word[0]) && !mayBeLabel) || std::ranges::any_of(word, isDigit)) &&
           (meaningOf(lead.name, 3) > Meaning::Storage || meaningOf(lead.name, 3) == Meaning::Irrelevant ||
            meaningOf(lead.name, 1) > Meaning::Storage) &&
           !hasWord(lead.name, {"frame", "step", "tick", "shape"});
}

/// GLM prints a quaternion as its w and then a vector; others have the vector first.
std::optional<Quantity> asQuaternion(const Source& source, const Quantities& members, std::string_view type) {
    if (members.size() != 2 || members[0].size() * members[1].size() != 3 ||
        meaningOfType(type, 4) != Meaning::Rotation) {
        return std::nullopt;
    }
    const std::size_t scalar = members[0].size() == 1 ? 0 : 1;
    Quantity whole{.numerals = members[1 - scalar].numerals, .lettered = true};
    whole.numerals.push_back(members[scalar].piece());
    const auto at = [&](std::size_t i) { return numeralValue(whole.numerals[i], Precision::Float64); };
    const bool isUnit = std::abs(std::hypot(std::hypot(at(0), at(1), at(2)), at(3)) - 1) < 1e-3;
    if (hasWord(type, {"angle", "axis"}) || (scalar == 1 && members[1].name.empty() && !isUnit)) {
        source.fail(members[0].piece(),
                    "this looks like an axis and an angle; print the quaternion's four numbers");
    }
    return whole;
}

class Reader {
public:
    Reader(const Source& source, const Tokens& tokens, Warnings& warnings)
        : source_(source), tokens_(tokens), warnings_(warnings) {}

    /// Up to the bracket that closes the group, or the end.
    Quantities readGroup(int depth, std::string_view type) {
        Group group{.depth = depth};
        for (; next_ < tokens_.size() && (tokens_[next_].kind != Close || depth == 0); ++next_) {
            read(tokens_[next_], group);
        }
        endElement(group, Separation::Space);
        gathered_ += group.items.size();
        if (gathered_ > maxImportGathered) {
            source_.fail(
                tokens_[std::min(next_, tokens_.size() - 1)].text,
                fmt::format("there are more values than the limit of {}, counting each once for every "
                            "bracket around it",
                            maxImportGathered));
        }
        const bool hasPlainNumbers = std::ranges::any_of(group.items, [](const Item& item) {
            return item.quantity.size() == 1 && item.quantity.name.empty();
        });
        if (depth > 0 && hasPlainNumbers && !group.strayWord.empty() && isTypeWord(type)) {
            source_.fail(group.strayWord, fmt::format("{} is not a number; put its value in its place",
                                                      excerpt(group.strayWord)));
        }
        Quantities values = joinComponents(source_, gatherRows(group.items, depth > 0), depth == 0);
        for (Quantity& value : values) {
            value.outerName = group.givenName.empty() ? value.outerName : group.givenName;
            value.kindHint = group.givenKind ? group.givenKind : value.kindHint;
        }
        return values;
    }

private:
    struct Group {
        int depth = 0;
        std::vector<Item> items;
        Lead lead;
        Separation gap = Separation::NewWords;
        std::string_view strayWord; ///< An element of a list that has no number.
        std::string_view givenName; ///< From a member called name.
        std::optional<ShapeKind> givenKind;
    };

    Token::Kind kindAt(std::size_t index) const {
        return index < tokens_.size() ? tokens_[index].kind : LineEnd;
    }

    bool clingsToNext() const {
        return kindAt(next_ + 1) != LineEnd && tokens_[next_].text.end() == tokens_[next_ + 1].text.begin();
    }

    void read(const Token& token, Group& group) {
        Lead& lead = group.lead;
        switch (token.kind) {
        case Number:
            lead.settleName();
            add(group, {{token.text}, std::string(lead.name), lead.outerName, lead.text});
            group.lead = {};
            break;
        case Word:
            readWord(token.text, group);
            break;
        case Assign:
            lead.settleName();
            lead.assigned = true;
            break;
        case Open:
            readBrackets(group);
            break;
        case Operator:
            if (!readDivisor(group)) {
                refuseArithmetic(group);
            }
            break;
        case LineEnd:
            if (!lead.assigned) {
                endElement(group, next_ > 0 && kindAt(next_ - 1) == LineEnd ? Separation::BlankLine
                                                                            : Separation::NewLine);
            }
            break;
        case Comma:
            if (next_ > 0 && kindAt(next_ - 1) == Number && kindAt(next_ + 1) == Comma &&
                kindAt(next_ + 2) == Number) {
                source_.fail(token.text, "a number is missing after this comma");
            }
            endElement(group, Separation::AfterComma);
            group.gap =
                group.gap == Separation::AfterComma && clingsToNext() ? Separation::BareComma : group.gap;
            break;
        default:
            endElement(group, Separation::AfterSemicolon);
        }
    }

    void readWord(std::string_view word, Group& group) const {
        Lead& lead = group.lead;
        const bool isValue = lead.assigned && kindAt(next_ + 1) != Assign && kindAt(next_ + 1) != Open;
        if (isValue && group.depth > 0 && sameWord(lead.name, "name")) {
            group.givenName = word;
        } else if (isValue && group.depth > 0 && sameWord(lead.name, "type")) {
            group.givenKind = kindNamedIn(word);
        }
        const bool isElement = lead.text.empty() && next_ > 0 &&
                               (kindAt(next_ - 1) == Comma || kindAt(next_ + 1) == Comma) &&
                               (kindAt(next_ + 1) == Comma || kindAt(next_ + 1) == Close);
        group.strayWord = isElement ? word : group.strayWord;
        const bool isCall =
            (lead.assigned || lead.text.empty()) && kindAt(next_ + 1) == Open && clingsToNext();
        const bool isType =
            (isCall && isShapeType(word)) || (kindAt(next_ + 1) == Open && isTypeOfField(word, lead));
        lead.include(word);
        if (isNameLetter(word[0]) && !isType && !isTypeWord(word) && ellipsisLength(word) == 0) {
            lead.outerName = lead.lastWord.empty() ? lead.outerName : lead.lastWord;
            lead.lastWord = word;
        }
        lead.assigned = lead.assigned && (word == "new" || word == "const");
    }

    static void endElement(Group& group, Separation gap) {
        group.gap = std::max(
            group.gap, group.lead.text.empty() || gap >= Separation::NewLine ? gap : Separation::NewWords);
        group.lead = {};
    }

    static void add(Group& group, Quantity quantity) {
        if (const auto hint = kindNamedIn(group.lead.text);
            !quantity.kindHint || (hint && quantity.kindHint == ShapeKind::Point)) {
            quantity.kindHint = hint;
        }
        group.items.push_back({std::move(quantity), std::exchange(group.gap, Separation::Space)});
    }

    /// A time step of 1/60 keeps both numbers.
    bool readDivisor(Group& group) {
        if (tokens_[next_].text != "/" || kindAt(next_ - 1) != Number || kindAt(next_ + 1) != Number ||
            group.items.back().quantity.size() != 1 || !namesTimeStep(group.items.back().quantity.name)) {
            return false;
        }
        group.items.back().quantity.numerals.push_back(tokens_[++next_].text);
        return true;
    }

    void refuseArithmetic(const Group& group) const {
        const Token& sign = tokens_[next_];
        const Token::Kind before = next_ > 0 ? kindAt(next_ - 1) : LineEnd;
        const Token::Kind after = kindAt(next_ + 1);
        const bool clings = clingsToNext();
        const bool startsValue = before == Assign || before == Open || before == Comma;
        const bool negates =
            startsValue && sign.text != "*" && sign.text != "/" && (after == Number || clings);
        const std::string_view last =
            group.items.empty() ? std::string_view() : group.items.back().quantity.name;
        const bool counts = meaningOf(last, 1) == Meaning::Irrelevant && !namesTimeStep(last);
        const bool inList = group.depth > 0 && before != LineEnd && (before == Number || after == Number);
        const bool joinsValues = (before == Number && after == Number && (clings || sign.text != "-")) ||
                                 (before == Close && sign.text != "-" && after != LineEnd && after != Close);
        const bool trails =
            before == Number && sign.text == "-" && tokens_[next_ - 1].text.end() == sign.text.begin();
        if (negates || trails || (!counts && (inList || joinsValues))) {
            source_.fail(sign.text, fmt::format("this {} is arithmetic, which is not worked out here; "
                                                "paste the values that the program had",
                                                sign.text));
        }
    }

    void readBrackets(Group& group) {
        const std::string_view opener = tokens_[next_++].text;
        if (group.depth == maxImportDepth) {
            source_.fail(opener, fmt::format("brackets nest deeper than the limit of {}", maxImportDepth));
        }
        Lead& lead = group.lead;
        Quantities inside = readGroup(group.depth + 1, lead.lastWord);
        if (next_ >= tokens_.size() && !std::exchange(warnedOfCut_, true)) {
            warnings_.push_back(source_.place(opener) +
                                ": this bracket is never closed; the text may be cut short");
        }
        if (inside.empty() && opener != "{" && next_ < tokens_.size()) { // A type, as in (glm::vec3 &).
            lead.include(spanning(opener, tokens_[next_].text));
            return;
        }
        lead.settleName();
        if (group.depth == 0 || !lead.text.starts_with("static ")) { // gdb prints a class's constants too.
            addMembers(group, std::move(inside));
        }
        group.lead = {};
    }

    void addMembers(Group& group, Quantities members) {
        const Lead& lead = group.lead;
        if (auto matrix = asMatrix(members, lead.name, lead.text)) {
            members = {std::move(*matrix)};
        } else if (auto quaternion = asQuaternion(source_, members, lead.text)) {
            members = {std::move(*quaternion)};
        }
        if (members.size() == 1) {
            unwrap(members[0], lead);
            add(group, std::move(members[0]));
            return;
        }
        ++groups_;
        const Meaning ofList = meaningOf(lead.name, 3);
        const bool namesShape =
            !lead.name.empty() && meaningOf(lead.name, 16) == Meaning::Unknown && ofList <= Meaning::Vertex;
        for (Quantity& member : members) {
            if (member.name.empty() && ofList == Meaning::Vertex && !lead.name.empty() &&
                lead.name.size() > 1) {
                member.meaning = Meaning::Vertex;
            } else if (member.outerName.empty() &&
                       (namesShape || ofList == Meaning::End || hasWord(lead.name, {"velocity"}))) {
                member.outerName = lead.name;
            }
            member.group = member.group == 0 ? groups_ : member.group;
            group.gap = Separation::NewWords;
            add(group, std::move(member));
        }
        group.gap = Separation::NewWords;
    }

    const Source& source_;
    const Tokens& tokens_;
    Warnings& warnings_;
    std::size_t next_ = 0;
    std::size_t gathered_ = 0;
    std::uint32_t groups_ = 0;
    bool warnedOfCut_ = false;
};

/// In {x, y, z, radius} and {radius, x, y, z} the coordinates are the centre.
void findCenters(Quantities& quantities) {
    const auto areCoordinates = [&](std::size_t i, const Quantity& radius) {
        return i < quantities.size() && quantities[i].lettered && quantities[i].name.empty() &&
               quantities[i].group == radius.group;
    };
    const auto first = std::ranges::find_if(quantities, [](const Quantity& value) {
        return (value.lettered && value.name.empty()) || value.meaning > Meaning::Storage;
    });
    const bool radiusFirst = first != quantities.end() && first->meaning == Meaning::Radius;
    for (std::size_t i = 0; i < quantities.size(); ++i) {
        const Quantity& radius = quantities[i];
        if (radius.meaning != Meaning::Radius) {
            continue;
        }
        if (radiusFirst && areCoordinates(i + 1, radius) && !areCoordinates(i + 2, radius)) {
            quantities[i + 1].meaning = Meaning::Place;
        } else if (i > 0 && areCoordinates(i - 1, radius)) {
            quantities[i - 1].meaning = Meaning::Place;
        }
    }
}

} // namespace

Quantities readQuantities(const Source& source, const Tokens& tokens, Warnings& warnings) {
    Quantities quantities = Reader(source, tokens, warnings).readGroup(0, "");
    for (Quantity& quantity : quantities) {
        if (quantity.meaning == Meaning::Unknown) {
            quantity.meaning = meaningOf(quantity.name, quantity.size());
        }
        if (const Meaning typed = meaningOfType(quantity.type, quantity.size());
            typed != Meaning::Unknown && quantity.size() == 4) {
            quantity.meaning = typed;
        }
        if (quantity.size() >= 9 && hasWord(quantity.name, {"inertia", "covariance"})) {
            quantity.meaning = Meaning::Irrelevant;
        }
        if (quantity.meaning == Meaning::Storage) {
            quantity.meaning = Meaning::Unknown;
            quantity.name.clear();
        }
    }
    findCenters(quantities);
    return quantities;
}

} // namespace graze::viewer
