#include "solver/cgroup.h"

#include <sched.h>

#include "solver/budget.h"
#include "tests/support/scratch.h"

using namespace tileproof::solver;
using namespace tileproof::test;

namespace {

constexpr const char* kVersion2 =
    "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
    "30 22 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw\n";

CgroupLimits limitsWith(const QMap<QString, QByteArray>& files) {
    const Scratch scratch;
    for (const auto& [name, bytes] : files.asKeyValueRange()) scratch.write(name, bytes);
    return readCgroupLimits(scratch.path("").toStdString());
}

}  // namespace

class CgroupTest : public QObject {
    Q_OBJECT

private slots:
    void version2TakesTheTightestOfAllAncestors() {
        const CgroupLimits limits = limitsWith({{"proc/self/mountinfo", kVersion2},
                                                {"proc/self/cgroup", "0::/jobs/7/step\n"},
                                                {"sys/fs/cgroup/jobs/memory.max", "3000\n"},
                                                {"sys/fs/cgroup/jobs/cpu.max", "800000 100000\n"},
                                                {"sys/fs/cgroup/jobs/7/memory.max", "5000\n"},
                                                {"sys/fs/cgroup/jobs/7/cpu.max", "250000 100000\n"},
                                                {"sys/fs/cgroup/jobs/7/step/memory.max", "max\n"},
                                                {"sys/fs/cgroup/jobs/7/step/cpu.max", "max 100000\n"},
                                                {"sys/fs/cgroup/jobs/8/memory.max", "1\n"}});
        QCOMPARE(need(limits.bytes), 3000U);
        QCOMPARE(need(limits.cpus), 3U);
    }

    void aContainerHasItsLimitsAtTheTop() {
        const CgroupLimits limits = limitsWith({{"proc/self/mountinfo", kVersion2},
                                                {"proc/self/cgroup", "0::/\n"},
                                                {"sys/fs/cgroup/memory.max", "9000\n"},
                                                {"sys/fs/cgroup/memory.high", "8000\n"},
                                                {"sys/fs/cgroup/cpu.max", "5000 100000\n"}});
        QCOMPARE(need(limits.bytes), 8000U);
        QCOMPARE(need(limits.cpus), 1U);
    }

    void version1HasAMountForEachController() {
        const CgroupLimits limits = limitsWith(
            {{"proc/self/mountinfo",
              "31 22 0:27 /box\\134x2d1 /my\\040groups/memory rw - cgroup cgroup rw,memory\n"
              "32 22 0:28 / /groups/cpu rw - cgroup cgroup rw,cpu,cpuacct\n"},
             {"proc/self/cgroup", "5:cpuset:/other\n4:memory:/box\\x2d1/job\n3:cpu,cpuacct:/a/b\n0::/\n"},
             {"my groups/memory/job/memory.limit_in_bytes", "9223372036854771712\n"},
             {"my groups/memory/job/memory.stat", "cache 1\nhierarchical_memory_limit 7000\n"},
             {"groups/cpu/other/cpu.cfs_quota_us", "1000\n"},
             {"groups/cpu/other/cpu.cfs_period_us", "100000\n"},
             {"groups/cpu/a/cpu.cfs_quota_us", "200000\n"},
             {"groups/cpu/a/cpu.cfs_period_us", "100000\n"},
             {"groups/cpu/a/b/cpu.cfs_quota_us", "-1\n"},
             {"groups/cpu/a/b/cpu.cfs_period_us", "100000\n"}});
        QCOMPARE(need(limits.bytes), 7000U);
        QCOMPARE(need(limits.cpus), 2U);
    }

    void missingOrUnreadableFilesSetNoLimit() {
        for (const CgroupLimits& limits :
             {limitsWith({}), limitsWith({{"proc/self/mountinfo", QByteArray("- -\n") + kVersion2},
                                          {"proc/self/cgroup", "0::/\nnonsense"},
                                          {"sys/fs/cgroup/memory.max", ""},
                                          {"sys/fs/cgroup/cpu.max", "100 0"}})})
            QVERIFY(!limits.bytes && !limits.cpus);
    }

    void threadsFollowTheAffinity() {
        cpu_set_t all;
        cpu_set_t one;
        QCOMPARE(sched_getaffinity(0, sizeof all, &all), 0);
        CPU_ZERO(&one);
        CPU_SET(sched_getcpu(), &one);
        QCOMPARE(sched_setaffinity(0, sizeof one, &one), 0);
        const unsigned threads = usableThreads();
        sched_setaffinity(0, sizeof all, &all);
        QCOMPARE(threads, 1U);
    }
};

QTEST_GUILESS_MAIN(CgroupTest)
#include "cgroup_test.moc"
