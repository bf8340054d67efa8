// Holds a value of a private type (the pimpl idiom), so that a public header needs only the type's name. It
// is copied and moved like the value itself. Create it and use it only in files that have the type's
// definition.
#pragma once

#include <camera/detail/namespace.hpp>

#include <functional>

CAMKIT_DETAIL_BEGIN

template <typename Value>
class Indirect {
public:
    Indirect() { get(); }
    Value& operator*() { return get(); }
    Value* operator->() { return &get(); }
    const Value* operator->() const { return &get(); }

private:
    // A move leaves owner_ empty, and the next use then starts with a new value.
    Value& get() const {
        if (!owner_) owner_ = [value = Value()]() mutable -> Value& { return value; };
        return owner_();
    }

    mutable std::function<Value&()> owner_;  // It can copy and destroy the value without knowing its type.
};

CAMKIT_DETAIL_END
