// A value behind a pointer (the pimpl idiom), so that a public header need not include its type. It copies
// and moves as the value would. Defined in src/camera/indirect.hpp.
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

    mutable Value* value_;  // null after a move, until it is next used
};

CAMKIT_DETAIL_END
