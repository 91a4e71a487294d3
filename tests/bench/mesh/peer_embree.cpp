#include "bench/mesh/peers.hpp"

#include <embree3/rtcore.h>

#include <cstring>

namespace graze::bench {

RayQuery embreeHit(const test::MeshLists<float>& lists) {
    static RTCDevice device = rtcNewDevice("threads=1");
    const std::shared_ptr<RTCSceneTy> scene(rtcNewScene(device), rtcReleaseScene);
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    const auto fill = [&](RTCBufferType type, RTCFormat format, const auto& items) {
        std::memcpy(rtcSetNewGeometryBuffer(geometry, type, 0, format, 12, items.size()), items.data(),
                    12 * items.size());
    };
    fill(RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, lists.points);
    fill(RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, lists.triangles);
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene.get());
    return [scene](const Ray<float>& ray) {
        const auto& [o, d] = ray;
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        RTCRayHit query{{o.x, o.y, o.z, 0, d.x, d.y, d.z, 0, std::numeric_limits<float>::infinity(), ~0U}};
        query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        rtcIntersect1(scene.get(), &context, &query);
        return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? 0.0 : query.ray.tfar;
    };
}

} // namespace graze::bench
