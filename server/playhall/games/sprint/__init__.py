"""Sprint: the same words for everyone, each at their own pace, against one clock."""
