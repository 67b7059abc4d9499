const NONE: ReadonlySet<never> = new Set();

/** Sets by key, each in the order in which it was filled. An empty one takes no memory. */
export class Groups<Member> {
  private readonly groups = new Map<string, Set<Member>>();

  of(key: string): ReadonlySet<Member> {
    return this.groups.get(key) ?? NONE;
  }

  oldest(key: string): Member | undefined {
    return this.of(key).values().next().value;
  }

  add(key: string, member: Member): void {
    this.groups.set(key, (this.groups.get(key) ?? new Set<Member>()).add(member));
  }

  /** Returns whether `member` was there. */
  delete(key: string, member: Member): boolean {
    const group = this.groups.get(key);
    if (!group?.delete(member)) return false;
    if (group.size === 0) this.groups.delete(key);
    return true;
  }
}
