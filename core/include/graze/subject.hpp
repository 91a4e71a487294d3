// Makes a C++ function into a command that Graze can test: graze hunt --subject-command ./my_subject.
// C++17 and its standard library are all that it needs. Copy it into your project if that is easier.
//
//     int main() {
//         using namespace graze::subject;
//         return serve("ray", "sphere", [](const Input& ray, const Input& sphere) {
//             return hits(vec<MyVec>(ray, "origin"), vec<MyVec>(ray, "direction"),
//                         vec<MyVec>(sphere, "center"), number<float>(sphere, "radius"));
//         });
//     }
//
// Standard output carries the replies, so print anything else to standard error.
#pragma once

#include <array>
#include <charconv>
#include <cmath>
#include <iostream>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace graze::subject {

/// One shape of a request. Its fields have the names that they have in a scene file.
struct Input {
    std::string type;      ///< "ray"
    std::string precision; ///< "float32" or "float64": the type that holds each number exactly.
    int dimension = 3;
    /// A rotation is w, x, y, z. A pose is "pose.position", "pose.rotation" and "pose.scale", or else
    /// "pose.matrix", which has three rows of four. A motion is "motion.translation", perhaps with
    /// "motion.turn" and "motion.pivot", or else "motion.to", which has the new place of each corner.
    std::map<std::string, std::vector<double>, std::less<>> fields;

    // NOLINTNEXTLINE(readability-container-contains): C++17
    bool has(std::string_view key) const { return fields.find(key) != fields.end(); }
    bool isPosed() const { return has("pose.position") || has("pose.matrix"); }
    bool moves() const { return has("motion.translation") || has("motion.to"); }
};

/// A vector in an answer, from any type with x, y and z.
struct Vector {
    Vector(double atX, double atY, double atZ) : x(atX), y(atY), z(atZ) {}
    template <class V, class = decltype(std::declval<V>().z)>
    Vector(const V& v) : Vector(v.x, v.y, v.z) {}

    double x;
    double y;
    double z;
};

/// What a swept test finds. For a miss, set `happens` to false.
struct Impact {
    bool happens = true;
    std::optional<double> t = {};
    std::optional<Vector> point = {};
    std::optional<Vector> normal = {};
};

/// One point of a manifold. Give `point`, or else the point on each shape.
struct Contact {
    Vector normal;
    double depth; ///< Negative for a gap.
    std::optional<Vector> point = {};
    std::optional<Vector> pointA = {};
    std::optional<Vector> pointB = {};
};

/// Fill in what your code works out. With nothing filled in, it declines the input.
struct Answer {
    std::optional<bool> intersects;
    std::optional<double> distance; ///< A negative one is a depth.
    std::optional<Vector> pointA;
    std::optional<Vector> pointB;
    std::optional<double> depth;
    std::optional<Vector> normal; ///< The way to move the second shape to part them.
    std::optional<double> t;
    std::optional<Impact> impact = {};
    std::optional<std::vector<Contact>> contacts = {};
};

namespace detail {

inline const std::vector<double>& field(const Input& shape, std::string_view key, std::size_t size) {
    const auto found = shape.fields.find(key);
    if (found == shape.fields.end() || found->second.size() != size) {
        throw std::invalid_argument("a " + shape.type + " has no field \"" + std::string(key) +
                                    "\" of size " + std::to_string(size));
    }
    return found->second;
}

template <class V, class = void>
struct ComponentOf {
    using Type = std::decay_t<decltype(std::declval<V&>()[0])>;
};

template <class V>
struct ComponentOf<V, std::void_t<decltype(std::declval<V&>().x + 0)>> {
    using Type = std::decay_t<decltype(std::declval<V&>().x)>;
};

/// Reads the two shapes of a request, as Graze writes it: no escapes, and only finite numbers.
class RequestReader {
public:
    explicit RequestReader(std::string_view line) : rest_(line) {}

    std::array<Input, 2> read() {
        std::array<Input, 2> shapes;
        while (!rest_.empty()) {
            const char next = rest_.front();
            if (next == '"') {
                readString(shapes);
            } else if (next == '-' || (next >= '0' && next <= '9')) {
                readNumber(shapes);
            } else {
                depth_ += (next == '{' ? 1 : 0) - (next == '}' ? 1 : 0);
                rest_.remove_prefix(1);
            }
        }
        return {completed(shapes[0]), completed(shapes[1])};
    }

private:
    /// With the fields that a request leaves out where they change nothing.
    static Input completed(Input shape) {
        if (shape.has("points")) {
            shape.fields.insert({"radius", {0}});
        }
        if (shape.has("pose.position")) {
            shape.fields.insert({"pose.rotation", {1, 0, 0, 0}});
            std::vector<double>& scale = shape.fields["pose.scale"];
            scale.resize(3, scale.empty() ? 1 : double{scale[0]});
        }
        return shape;
    }

    Input* current(std::array<Input, 2>& shapes) const {
        return keys_[0] == "a" || keys_[0] == "b" ? &shapes[keys_[0] == "a" ? 0 : 1] : nullptr;
    }

    void readString(std::array<Input, 2>& shapes) {
        const std::size_t end = rest_.find('"', 1);
        if (end == std::string_view::npos) {
            throw std::invalid_argument("the request is cut short");
        }
        const std::string_view text = rest_.substr(1, end - 1);
        rest_.remove_prefix(end + 1);
        const std::size_t following = rest_.find_first_not_of(' ');
        if (following != std::string_view::npos && rest_[following] == ':') {
            if (depth_ >= 1 && depth_ <= 3) {
                keys_[static_cast<std::size_t>(depth_ - 1)] = text;
            }
        } else if (keys_[0] == "precision") {
            shapes[0].precision = shapes[1].precision = text;
        } else if (Input* shape = current(shapes); shape != nullptr && keys_[1] == "type") {
            shape->type = text;
        }
    }

    void readNumber(std::array<Input, 2>& shapes) {
        double value = 0;
        const char* const first = &rest_.front();
        const auto [end, error] = std::from_chars(first, first + rest_.size(), value);
        if (error != std::errc()) {
            throw std::invalid_argument("the request has a bad number");
        }
        rest_.remove_prefix(static_cast<std::size_t>(end - first));
        if (keys_[0] == "dimension") {
            shapes[0].dimension = shapes[1].dimension = value == 2 ? 2 : 3;
        } else if (Input* shape = current(shapes)) {
            const bool isNested = keys_[1] == "pose" || keys_[1] == "motion";
            shape->fields[std::string(keys_[1]) + (isNested ? '.' + std::string(keys_[2]) : "")].push_back(
                value);
        }
    }

    std::string_view rest_;
    std::array<std::string_view, 3> keys_; ///< In the request, in the shape, and in its pose or motion.
    int depth_ = 0;
};

inline std::string json(bool value) {
    return value ? "true" : "false";
}

inline std::string json(double value) {
    std::array<char, 32> digits{};
    const std::string text(digits.data(),
                           std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    return std::isfinite(value) ? text : '"' + text + '"';
}

inline std::string json(const Vector& v) {
    return '[' + json(v.x) + ", " + json(v.y) + ", " + json(v.z) + ']';
}

inline std::string json(const Impact& impact);
inline std::string json(const std::vector<Contact>& contacts);

class Object {
public:
    template <class Value>
    Object& add(const char* key, const std::optional<Value>& value) {
        if (value) {
            members_.append(members_.empty() ? "\"" : ", \"").append(key).append("\": ").append(json(*value));
        }
        return *this;
    }

    std::string text() const { return '{' + members_ + '}'; }

private:
    std::string members_;
};

inline std::string json(const Impact& impact) {
    return impact.happens
               ? Object().add("t", impact.t).add("point", impact.point).add("normal", impact.normal).text()
               : "false";
}

inline std::string json(const std::vector<Contact>& contacts) {
    std::string list;
    for (const Contact& contact : contacts) {
        list.append(list.empty() ? "" : ", ")
            .append(Object()
                        .add("normal", std::optional(contact.normal))
                        .add("depth", std::optional(contact.depth))
                        .add("point", contact.point)
                        .add("point_a", contact.pointA)
                        .add("point_b", contact.pointB)
                        .text());
    }
    return '[' + list + ']';
}

inline std::string json(const Answer& answer) {
    return Object()
        .add("intersects", answer.intersects)
        .add("distance", answer.distance)
        .add("point_a", answer.pointA)
        .add("point_b", answer.pointB)
        .add("depth", answer.depth)
        .add("normal", answer.normal)
        .add("t", answer.t)
        .add("impact", answer.impact)
        .add("contacts", answer.contacts)
        .text();
}

template <class Result>
Answer toAnswer(const Result& result) {
    Answer answer;
    if constexpr (std::is_same_v<Result, bool>) {
        answer.intersects = result;
    } else if constexpr (std::is_floating_point_v<Result>) {
        answer.distance = result;
    } else {
        static_assert(std::is_same_v<Result, Answer>,
                      "return a bool, a distance or a graze::subject::Answer");
        answer = result;
    }
    return answer;
}

inline Answer flipped(Answer answer) {
    const auto reverse = [](Vector& v) { v = Vector(-v.x, -v.y, -v.z); };
    std::swap(answer.pointA, answer.pointB);
    if (answer.normal) {
        reverse(*answer.normal);
    }
    if (answer.impact && answer.impact->normal) {
        reverse(*answer.impact->normal);
    }
    for (std::size_t i = 0; answer.contacts && i < answer.contacts->size(); ++i) {
        Contact& contact = (*answer.contacts)[i];
        std::swap(contact.pointA, contact.pointB);
        reverse(contact.normal);
    }
    return answer;
}

} // namespace detail

/// A field of one number: "radius" or "w".
template <class T = double>
T number(const Input& shape, std::string_view key) {
    return static_cast<T>(detail::field(shape, key, 1)[0]);
}

/// A field of three numbers, as any type that is made from {x, y, z} and has a member x or an operator [].
template <class V>
V vec(const Input& shape, std::string_view key) {
    using T = typename detail::ComponentOf<V>::Type;
    const std::vector<double>& v = detail::field(shape, key, 3);
    return V{static_cast<T>(v[0]), static_cast<T>(v[1]), static_cast<T>(v[2])};
}

/// A hull's points.
template <class V>
std::vector<V> points(const Input& shape) {
    using T = typename detail::ComponentOf<V>::Type;
    const std::vector<double>& v =
        detail::field(shape, "points", shape.has("points") ? shape.fields.at("points").size() : 3);
    std::vector<V> all;
    for (std::size_t i = 0; i + 2 < v.size(); i += 3) {
        all.push_back(V{static_cast<T>(v[i]), static_cast<T>(v[i + 1]), static_cast<T>(v[i + 2])});
    }
    return all;
}

/// As any type with members w, x, y and z. It need not have length 1.
template <class Q>
Q rotation(const Input& shape, std::string_view key = "rotation") {
    const std::vector<double>& v = detail::field(shape, key, 4);
    Q q{};
    using T = std::decay_t<decltype(q.w)>;
    q.w = static_cast<T>(v[0]);
    q.x = static_cast<T>(v[1]);
    q.y = static_cast<T>(v[2]);
    q.z = static_cast<T>(v[3]);
    return q;
}

/// Answers requests until the input ends, and returns main()'s exit status. The function takes any two
/// shapes, and returns a bool (whether they intersect), a float or double (their distance) or an Answer.
template <class Function>
int serveAll(Function function, std::istream& in = std::cin, std::ostream& out = std::cout) {
    try {
        for (std::string line; std::getline(in, line);) {
            const auto [a, b] = detail::RequestReader(line).read();
            out << detail::json(detail::toAnswer(function(a, b))) << '\n' << std::flush;
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

/// The same for a function that takes two shapes of these types, in this order whatever the request's. Other
/// pairs are declined. The function must apply any pose.
template <class Function>
int servePosed(std::string_view typeA, std::string_view typeB, Function function, std::istream& in = std::cin,
               std::ostream& out = std::cout) {
    const auto inOrder = [&](const Input& a, const Input& b) {
        if (a.type == typeA && b.type == typeB) {
            return detail::toAnswer(function(a, b));
        }
        return b.type == typeA && a.type == typeB ? detail::flipped(detail::toAnswer(function(b, a)))
                                                  : Answer();
    };
    return serveAll(inOrder, in, out);
}

/// The same for a function that knows no poses. Shapes that have one are declined.
template <class Function>
int serve(std::string_view typeA, std::string_view typeB, Function function, std::istream& in = std::cin,
          std::ostream& out = std::cout) {
    const auto unlessPosed = [&](const Input& a, const Input& b) {
        return a.isPosed() || b.isPosed() ? Answer() : detail::toAnswer(function(a, b));
    };
    return servePosed(typeA, typeB, unlessPosed, in, out);
}

} // namespace graze::subject
