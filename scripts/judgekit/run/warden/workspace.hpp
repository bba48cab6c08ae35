#pragma once

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <string>

#include "posix.hpp"

namespace warden {

/// The two places where a sandbox can write, /tmp and /dev/shm. They lie in memory, and last as long as this
/// object does, so there is nothing to remove.
class Workspace {
public:
    /// In the sandbox, this is the other end of sandbox_socket().
    static constexpr int socket_descriptor = 3;

    Workspace() {
        std::array<int, 2> ends{};
        checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "cannot make a socket");
        our_socket_.reset(ends[0]);
        sandbox_socket_.reset(ends[1]);
    }

    [[nodiscard]] int sandbox_socket() const { return sandbox_socket_.get(); }

    /// For the sandbox's side: sends both places to the warden, and waits until its files are copied in.
    static void hand_over() {
        Descriptor channel(socket_descriptor);
        Descriptor work;
        Descriptor shared;
        work.open("/tmp", O_PATH);
        shared.open("/dev/shm", O_PATH);
        const Places places{work.get(), shared.get()};
        Envelope envelope;
        cmsghdr* const header = CMSG_FIRSTHDR(&envelope.message);
        header->cmsg_len = CMSG_LEN(sizeof places);
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        std::memcpy(CMSG_DATA(header), &places, sizeof places);
        checked(::sendmsg(channel.get(), &envelope.message, 0), "cannot reach the warden");
        if (channel.read_some().empty()) ::_exit(1);
    }

    /// For the warden's side: takes them, copies that folder's files in, and lets the command start. A
    /// sandbox that has failed sends nothing, and its stderr says why.
    void take_over(const std::string& folder) {
        sandbox_socket_.reset();
        Envelope envelope;
        if (::recvmsg(our_socket_.get(), &envelope.message, MSG_CMSG_CLOEXEC) <= 0) return;
        Places places{};
        std::memcpy(&places, CMSG_DATA(CMSG_FIRSTHDR(&envelope.message)), sizeof places);
        work_.reset(places.work);
        shared_.reset(places.shared);
        if (!folder.empty()) copy_in(folder);
        at_the_start_ = use_of(work_);
        write_all(our_socket_.get(), "!");
    }

    /// Where the kit finds the run's files.
    [[nodiscard]] std::string path() const { return work_.is_open() ? work_.path() : ""; }

    [[nodiscard]] std::int64_t shared_bytes() const { return use_of(shared_).bytes; }
    [[nodiscard]] std::int64_t new_bytes() const { return use_of(work_).bytes - at_the_start_.bytes; }
    [[nodiscard]] std::int64_t new_files() const {
        return use_of(work_).files - at_the_start_.files + use_of(shared_).files -
               1;  // Less /dev/shm itself.
    }

private:
    struct Places {
        int work, shared;
    };

    /// A message of one byte, with space for the two descriptors.
    struct Envelope {
        char byte = 0;
        iovec content{&byte, 1};
        alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Places))> enclosure{};
        msghdr message{};

        Envelope() {
            message.msg_iov = &content;
            message.msg_iovlen = 1;
            message.msg_control = enclosure.data();
            message.msg_controllen = enclosure.size();
        }
    };

    struct Use {
        std::int64_t bytes = 0, files = 0;
    };

    static Use use_of(const Descriptor& place) {
        struct statvfs disk {};
        if (!place.is_open() || ::fstatvfs(place.get(), &disk) != 0) return {};
        return {static_cast<std::int64_t>((disk.f_blocks - disk.f_bfree) * disk.f_frsize),
                static_cast<std::int64_t>(disk.f_files - disk.f_ffree)};
    }

    /// The command may be another user than we are, and must be able to change its own copies.
    void copy_in(const std::string& folder) const {
        namespace fs = std::filesystem;
        fs::copy(folder, path(), fs::copy_options::recursive);
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path()))
            fs::permissions(entry, fs::perms::all);
    }

    Descriptor our_socket_, sandbox_socket_, work_, shared_;
    Use at_the_start_;
};

}  // namespace warden
