// A touch screen and a trackpad, through Xorg's inputtest driver. xorg.conf names their sockets.
#pragma once

#include <doctest/doctest.h>
#include <glm/glm.hpp>

#include <X11/extensions/XI2.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
#include <xorg/xf86-input-inputtest-protocol.h>

#include <cstring>

namespace camkit::test {

class TestDevice {
public:
    // The driver takes one connection in its life.
    explicit TestDevice(const char* socket_name) : socket_(socket(AF_UNIX, SOCK_STREAM, 0)) {
        sockaddr_un address{AF_UNIX, {}};
        std::strncpy(address.sun_path, socket_name, sizeof address.sun_path - 1);
        REQUIRE(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
        send(xf86ITEventClientVersion{{}, XF86IT_PROTOCOL_VERSION_MAJOR, XF86IT_PROTOCOL_VERSION_MINOR},
             XF86IT_EVENT_CLIENT_VERSION);
        receive<xf86ITResponseServerVersion>();
    }

    // `phase` is XI_TouchBegin, XI_TouchUpdate or XI_TouchEnd. The screen is 1024 x 768.
    void touch(int phase, unsigned finger, const glm::dvec2& at) const {
        xf86ITEventTouch event{{}, finger, static_cast<std::uint32_t>(phase), {}};
        event.valuators.mask[0] = 3;
        event.valuators.valuators[0] = at.x * 65536 / 1024;
        event.valuators.valuators[1] = at.y * 65536 / 768;
        send_and_wait(event, XF86IT_EVENT_TOUCH);
    }

    // `scale` counts from the gesture's start.
    void pinch(int phase, double scale) const {
        send_and_wait(
            xf86ITEventGesturePinch{{}, static_cast<std::uint16_t>(phase), 2, 0, 0, 0, 0, 0, scale, 0},
            XF86IT_EVENT_GESTURE_PINCH);
    }

private:
    template <typename Event>
    void send(Event event, xf86ITEventType type) const {
        event.header = {sizeof event, type};
        REQUIRE(write(socket_, &event, sizeof event) == static_cast<ssize_t>(sizeof event));
    }
    template <typename Response>
    void receive() const {
        Response response{};
        REQUIRE(recv(socket_, &response, sizeof response, MSG_WAITALL) ==
                static_cast<ssize_t>(sizeof response));
    }
    template <typename Event>
    void send_and_wait(const Event& event, xf86ITEventType type) const {
        send(event, type);
        send(xf86ITEventWaitForSync{}, XF86IT_EVENT_WAIT_FOR_SYNC);
        receive<xf86ITResponseSyncFinished>();
    }

    int socket_;
};

inline const TestDevice& touch_screen() {
    static const TestDevice device("touch.socket");
    return device;
}

inline const TestDevice& trackpad() {
    static const TestDevice device("trackpad.socket");
    return device;
}

}  // namespace camkit::test
