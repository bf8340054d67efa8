// Holds a value behind a pointer (the pimpl idiom), so that a public header does not need the value's type.
// It is copied and moved like the value itself. The members are defined in src/camera/indirect.hpp.
#pragma once

#include <camera/detail/namespace.hpp>

CAMKIT_DETAIL_BEGIN

template <typename Value>
class Indirect {
public:
    Indirect();
    Indirect(const Indirect& other);
    Indirect(Indirect&& other) noexcept;
    Indirect& operator=(Indirect other) noexcept;
    ~Indirect();

    Value& operator*() { return get(); }
    Value* operator->() { return &get(); }
    const Value* operator->() const { return &get(); }

private:
    Value& get() const;

    mutable Value* value_;  // This is null after a move, until the next use.
};

CAMKIT_DETAIL_END
