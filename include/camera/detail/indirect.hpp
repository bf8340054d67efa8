// Holds a value of a private type (the pimpl idiom), so that a public header needs only the type's name. It
// is copied and moved like the value itself. Create it and use it only in files that have the type's
// definition.
#pragma once

#include <camera/detail/namespace.hpp>

#include <any>

CAMKIT_DETAIL_BEGIN

template <typename Value>
class Indirect {
public:
    Indirect() { get(); }
    Value& operator*() { return get(); }
    Value* operator->() { return &get(); }
    const Value* operator->() const { return &get(); }

private:
    // A move leaves the std::any empty, and the next use then starts with a new value.
    Value& get() const {
        Value* const value = std::any_cast<Value>(&value_);
        return value != nullptr ? *value : value_.emplace<Value>();
    }

    mutable std::any value_;
};

CAMKIT_DETAIL_END
