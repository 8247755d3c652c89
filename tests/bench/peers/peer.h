/* A physics engine as the step benchmark drives it, in millimetres and seconds. */
#ifndef OUTLANE_TESTS_PEER_H
#define OUTLANE_TESTS_PEER_H

#ifdef __cplusplus
extern "C" {
#endif

#define PEER_MAX_BALLS 8
/* The classic model's figures. */
#define PEER_BALL_RADIUS 12.5f
#define PEER_GRAVITY 1150.0f
#define PEER_BOUNCE 0.42f
#define PEER_STEP (1.0f / 960)

typedef struct PeerPoint {
    float x, y;
} PeerPoint;

typedef struct Peer {
    const char *name;
    void *(*create)(int balls);
    /* A post if a and b are the same. */
    void (*add_wall)(void *world, PeerPoint a, PeerPoint b, float radius);
    void (*throw_ball)(void *world, int ball, PeerPoint at, PeerPoint velocity);
    void (*step)(void *world, int steps);
    PeerPoint (*ball_at)(void *world, int ball);
    void (*destroy)(void *world);
} Peer;

extern const Peer chipmunk_peer, box2d_peer;

#ifdef __cplusplus
}
#endif

#endif
