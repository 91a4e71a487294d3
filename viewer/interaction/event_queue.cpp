#include "interaction/event_queue.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

template <class What>
bool is(const InputEvent& event) {
    return std::holds_alternative<What>(event.what);
}

/// After these, the focus needs two frames to reach a text field.
bool movesFocus(const InputEvent& event) {
    const auto* button = std::get_if<ButtonChanged>(&event.what);
    const auto* key = std::get_if<KeyChanged>(&event.what);
    return (button != nullptr && !button->down) ||
           (key != nullptr && key->down && (key->key >= Key::Escape || event.modifiers.ctrl) && !key->repeat);
}

/// A key that may be part of typing: a letter, digit or sign, or Shift.
bool isPlainKey(const InputEvent& event) {
    const auto* key = std::get_if<KeyChanged>(&event.what);
    return key != nullptr && key->key < Key::Escape && !event.modifiers.ctrl && !event.modifiers.alt;
}

bool pressesKey(const InputEvent& event) {
    const auto* key = std::get_if<KeyChanged>(&event.what);
    return key != nullptr && key->down && key->key != Key::None;
}

bool flows(const InputEvent& event) {
    return is<PointerMoved>(event) || is<Scrolled>(event) || is<TextTyped>(event) || is<Exposed>(event) ||
           isPlainKey(event);
}

/// A key may be a shortcut, which must have had its effect before the next is looked up.
bool canJoin(const std::vector<InputEvent>& batch, const InputEvent& event) {
    return batch.empty() || (flows(batch.back()) && flows(event) &&
                             !(pressesKey(event) && std::ranges::any_of(batch, pressesKey)));
}

} // namespace

void EventQueue::push(InputEvent event) {
    const auto* key = std::get_if<KeyChanged>(&event.what);
    if (key != nullptr && key->repeat &&
        events_.size() > 2) { // A held key must not run ahead of slow frames.
        return;
    }
    if (!events_.empty() && is<PointerMoved>(event) && is<PointerMoved>(events_.back()) &&
        events_.back().modifiers == event.modifiers) {
        events_.pop_back();
    }
    events_.push_back(std::move(event));
}

std::vector<InputEvent> EventQueue::nextFrame() {
    std::vector<InputEvent> batch;
    if (pause_ > 0) {
        --pause_;
        return batch;
    }
    while (!events_.empty() && canJoin(batch, events_.front())) {
        batch.push_back(std::move(events_.front()));
        events_.pop_front();
    }
    pause_ = !batch.empty() && movesFocus(batch.back()) ? 2 : 0;
    return batch;
}

} // namespace graze::viewer
