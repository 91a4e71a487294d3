#include "interaction/event_queue.hpp"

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
    const auto flows = [](const InputEvent& event) {
        return is<PointerMoved>(event) || is<Scrolled>(event) || is<TextTyped>(event) || is<Exposed>(event);
    };
    while (!events_.empty() && (batch.empty() || (flows(batch.back()) && flows(events_.front())))) {
        batch.push_back(std::move(events_.front()));
        events_.pop_front();
    }
    pause_ = !batch.empty() && movesFocus(batch.back()) ? 2 : 0;
    return batch;
}

} // namespace graze::viewer
