#include "core/platform/descriptors.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace benchscope {

bool inputIsTerminal() {
    return isatty(STDIN_FILENO) != 0;
}

bool errorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::optional<int> outputColumns() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) {
        return std::nullopt;
    }
    return size.ws_col;
}

void awaitInput(int socket, std::chrono::milliseconds time) {
    pollfd watched{.fd = socket, .events = POLLIN};
    poll(&watched, 1, static_cast<int>(time.count()));
}

} // namespace benchscope
