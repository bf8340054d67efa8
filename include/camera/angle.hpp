/// @file
/// An angle that knows its unit.
#pragma once

#include <camera/detail/namespace.hpp>

#include <type_traits>

/// Everything in the library but the tutorial-compatible ::Camera.
namespace camkit {

/// An angle. You create and read it in a named unit, so degrees cannot be passed as radians by mistake. It
/// holds any double, and does not wrap around. Each function that takes an angle says how it treats NaN.
class Angle {
public:
    /// Zero.
    constexpr Angle() = default;
    /// A bare number does not compile, because its unit is unknown.
    template <typename Number, typename = std::enable_if_t<std::is_arithmetic_v<Number>>>
    Angle(Number) = delete;  // Write Angle::degrees(45) or Angle::radians(x) in place of the number.
    /// From degrees.
    static constexpr Angle degrees(double value) { return Angle(value * radians_per_degree); }
    /// From radians.
    static constexpr Angle radians(double value) { return Angle(value); }

    /// In degrees.
    constexpr double in_degrees() const { return radians_ / radians_per_degree; }
    /// In radians.
    constexpr double in_radians() const { return radians_; }

    /// @name Arithmetic and comparisons, as for the underlying doubles
    /// @{

    /// Angles do not wrap around: 350 + 20 degrees is 370 degrees, which is not equal to 10 degrees.
    constexpr Angle operator-() const { return Angle(-radians_); }
    constexpr Angle operator+(Angle other) const { return Angle(radians_ + other.radians_); }
    constexpr Angle operator-(Angle other) const { return Angle(radians_ - other.radians_); }
    constexpr Angle operator*(double factor) const { return Angle(radians_ * factor); }
    constexpr Angle operator/(double divisor) const { return Angle(radians_ / divisor); }
    constexpr double operator/(Angle other) const { return radians_ / other.radians_; }
    friend constexpr Angle operator*(double factor, Angle angle) { return angle * factor; }
    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr Angle& operator-=(Angle other) { return *this = *this - other; }
    constexpr Angle& operator*=(double factor) { return *this = *this * factor; }
    constexpr Angle& operator/=(double divisor) { return *this = *this / divisor; }
    constexpr bool operator==(Angle other) const { return radians_ == other.radians_; }
    constexpr bool operator!=(Angle other) const { return radians_ != other.radians_; }
    constexpr bool operator<(Angle other) const { return radians_ < other.radians_; }
    constexpr bool operator<=(Angle other) const { return radians_ <= other.radians_; }
    constexpr bool operator>(Angle other) const { return radians_ > other.radians_; }
    constexpr bool operator>=(Angle other) const { return radians_ >= other.radians_; }
    /// @}

private:
    static constexpr double radians_per_degree = 3.14159265358979323846 / 180;

    constexpr explicit Angle(double value) : radians_(value) {}

    double radians_ = 0;
};

/// `using namespace camkit::literals;` allows `30_deg` and `0.5_rad`.
inline namespace literals {

/// Degrees.
constexpr Angle operator""_deg(long double value) {
    return Angle::degrees(static_cast<double>(value));
}
/// Whole degrees.
constexpr Angle operator""_deg(unsigned long long value) {
    return Angle::degrees(static_cast<double>(value));
}
/// Radians.
constexpr Angle operator""_rad(long double value) {
    return Angle::radians(static_cast<double>(value));
}
/// Whole radians.
constexpr Angle operator""_rad(unsigned long long value) {
    return Angle::radians(static_cast<double>(value));
}

}  // namespace literals
}  // namespace camkit
