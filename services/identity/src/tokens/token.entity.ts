import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Only a token's SHA-256 is kept. It is 256 random bits, so a slow hash would add nothing. */
@Entity()
export class Token {
  @PrimaryColumn('text') digest!: string;
  @Column('uuid', { nullable: true }) personId!: string | null;
  @Column('uuid', { nullable: true }) agentId!: string | null;
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
}
