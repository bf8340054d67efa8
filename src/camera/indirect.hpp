// Defines the members of Indirect. Include this where the Value is complete, and instantiate Indirect there.
#pragma once

#include <camera/detail/indirect.hpp>

#include <utility>

CAMKIT_DETAIL_BEGIN

template <typename Value>
Indirect<Value>::Indirect() : value_(new Value) {}

template <typename Value>
Indirect<Value>::Indirect(const Indirect& other) : value_(new Value(other.get())) {}

template <typename Value>
Indirect<Value>::Indirect(Indirect&& other) noexcept : value_(std::exchange(other.value_, nullptr)) {}

template <typename Value>
Indirect<Value>& Indirect<Value>::operator=(Indirect other) noexcept {
    std::swap(value_, other.value_);
    return *this;
}

template <typename Value>
Indirect<Value>::~Indirect() {
    delete value_;
}

template <typename Value>
Value& Indirect<Value>::get() const {
    if (value_ == nullptr) value_ = new Value;
    return *value_;
}

CAMKIT_DETAIL_END
